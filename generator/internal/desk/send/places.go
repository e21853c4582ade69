package send

import (
	"cmp"
	_ "embed"
	"path"
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/publish/outbox"
)

//go:embed places.html
var placesText string

type placesView struct {
	// Remote is nil if there is no git.
	Remote, Address *visit.Form
	// Ways are "zip" and "git", with the one that this campaign uses first.
	Ways []string
}

// places is the page that offers the ways to publish, and keeps their settings.
func places(v *visit.Visit) (*visit.Page, error) {
	name := path.Join(load.Folder, load.SettingsFile)
	file, fileErr := author.ReadFile(v.Dir, name)
	read, err := v.Campaign()
	if err := cmp.Or(err, fileErr); err != nil {
		return nil, err
	}
	settings := read.Campaign.Settings

	to := &visit.Field{Name: "to", Label: v.Say("desk_send.to"), Hint: v.Say("desk_send.to_hint"), Required: true}
	branch := &visit.Field{Name: "branch", Label: v.Say("desk_send.branch"), Required: true}
	remote := newFileForm(v, "remote", "", name, file,
		to.With(outbox.WithoutPassword(settings.Publish.To)), branch.With(cmp.Or(settings.Publish.Branch, outbox.DefaultBranch)))
	remote.AddButton(visit.Save, v.Say("desk_send.see_push"))

	base := &visit.Field{Name: "base_url", Label: v.Say("desk_send.base_url"), Hint: v.Say("desk_send.base_url_hint")}
	address := newFileForm(v, "address", v.Say("desk_send.address"), name, file, base.With(settings.BaseURL))
	address.AddButton(visit.Save, v.Say("desk_send.save_address"))

	var done *visit.Page
	if remote.Sent() {
		done = saveRemote(v, remote)
	} else if address.Sent() {
		done = saveAddress(v, address)
	}
	view := placesView{Address: address.Form.Form, Ways: []string{"zip", "git"}}
	if outbox.HasGit() {
		view.Remote = remote.Form.Form
		if settings.Publish.To != "" {
			slices.Reverse(view.Ways)
		}
	}
	return cmp.Or(done, &visit.Page{Title: v.Say("desk_send.publish_site"), Template: placesText, View: view}), nil
}

// saveRemote returns nil if the form is stopped. A remote that is left as it was shown keeps any password that it has.
func saveRemote(v *visit.Visit, f *fileForm) *visit.Page {
	edit := author.Edit{Table: []string{"publish"}}
	for _, setting := range []struct {
		key   string
		check func(string) error
	}{{"to", outbox.CheckRemote}, {"branch", outbox.CheckBranch}} {
		typed := f.Text(setting.key)
		if err := setting.check(typed); err != nil && typed != "" {
			f.Blame(setting.key, v.Explain(err))
		} else if f.Changed(setting.key) {
			edit.Keys = append(edit.Keys, logbook.Text(setting.key, typed))
		}
	}
	if edit.Keys == nil && !f.Stopped() {
		return &visit.Page{Next: gitPage}
	}
	note := f.save(v.Say("desk_send.step_remote"), edit)
	if note == nil {
		return nil
	}
	note.Title = v.Say("desk_send.remote_saved")
	return v.Done(gitPage, note)
}

// saveAddress returns nil if the form is stopped.
func saveAddress(v *visit.Visit, f *fileForm) *visit.Page {
	var edit author.Edit
	if f.Changed("base_url") {
		edit.Keys = []logbook.Key{logbook.Text("base_url", f.Text("base_url"))}
	}
	note := f.save(v.Say("desk_send.step_address"), edit)
	if note == nil {
		return nil
	}
	if !note.Final {
		note.Add(v.Say("desk_send.publish_again"))
	}
	return v.Done(placesPage, note)
}
