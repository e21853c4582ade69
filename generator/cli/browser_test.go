package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"fightsheet/generator/internal/testcampaign"
)

const (
	cardPage = "cards/1994-03-12.html"
	overlay  = "document.getElementById('fightsheet-problems')"
)

func TestTheBrowserFollowsAnEditAMistakeAndItsFix(t *testing.T) {
	browser, dir := startBrowser(t), t.TempDir()
	save := func(mainEvent string) {
		undercard := night("Ida") + strings.Repeat("[[bout]]\nwinner = 'Lou'\nloser = 'Thug'\n", 9)
		testcampaign.Files{"content/log.toml": undercard + "[[bout]]\nloser = 'Thug'\n" + mainEvent}.Write(t, dir)
	}
	save("winner = 'Rosa'\n")
	serve := keepRunning(t, "-C", dir, "serve", "--port", "0")
	page := browser.open(serve.address() + cardPage + "#bout-9")
	page.awaitText("Rosa")
	page.await("document.querySelectorAll('#bout-5 details')[1].open = true, scrollTo({top: 900, behavior: 'instant'}), scrollY === 900")

	save("winner = 'Teo'\n")
	page.awaitText("Teo")
	const inPlace = "scrollY === 900 && [...document.querySelectorAll('details[open]')].map(d => d.closest('[id]').id).join() === 'bout-5'"
	page.await(inPlace)

	save("winner = 'Teo'\n'<b>' = true\n")
	worded := serve.await(`(?s)content/log.toml:35:1: error: .*?\^`)
	page.await(fmt.Sprintf("%s?.shadowRoot.querySelector('details[open] pre').innerText.includes(%q) === true", overlay, worded))
	page.awaitText("Teo")
	browser.open(serve.address()).await(overlay + " !== null")

	save("winner = 'Winnie'\n")
	page.awaitText("Winnie")
	page.await(overlay + " === null && " + inPlace)
}

func TestTenTabsOutliveABrokenStartAndARestart(t *testing.T) {
	browser, dir := startBrowser(t), t.TempDir()
	testcampaign.Files{"content/log.toml": night("")}.Write(t, dir)
	serve := keepRunning(t, "-C", dir, "serve", "--port", "0")
	var tabs []tab
	for range 10 {
		tabs = append(tabs, browser.open(serve.address()+cardPage))
	}
	allShow := func(text string) {
		t.Helper()
		for _, page := range tabs {
			page.awaitText(text)
		}
	}
	allShow("content/log.toml:3:10: error")

	testcampaign.Files{"content/log.toml": night("Rosa")}.Write(t, dir)
	allShow("Rosa")

	serve.stop()
	testcampaign.Files{"content/log.toml": night("Teo")}.Write(t, dir)
	keepRunning(t, "-C", dir, "serve", "--port", serve.port())
	allShow("Teo")
}

func TestAPlayersTabDoesNotTurnIntoTheGMs(t *testing.T) {
	browser, dir := startBrowser(t), t.TempDir()
	testcampaign.Files{"content/log.toml": night("Rosa")}.Write(t, dir)
	serve := keepRunning(t, "-C", dir, "serve", "--port", "0")
	page := browser.open(serve.address())
	serve.stop()
	keepRunning(t, "-C", dir, "serve", "--gm", "--port", serve.port())
	page.await(overlay + `?.shadowRoot.textContent.includes("Reload the page") === true && !document.title.includes("GM")`)
}
