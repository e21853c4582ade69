# Only Go and make are needed. `make lint` fetches its linter, unless LINTER names one,
# `make lint-scripts` needs npm, and also installs the axe-core that one test waits for.
# `make race` needs a C compiler.

BINARY := bin/fightsheet$(shell go env GOEXE)
LINTER ?= go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
export CHROMIUM ?= $(shell command -v chromium || command -v chromium-browser || command -v google-chrome)

TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZTIME ?= 1m

.PHONY: all binary install dist demo serve test test-short race bench fuzz lint lint-scripts clean

all: demo

binary:
	go build -trimpath -o $(BINARY) ./cmd/fightsheet

install:
	go install -trimpath ./cmd/fightsheet
	@go list -f 'Installed {{.Target}}' ./cmd/fightsheet

dist:
	rm -rf dist
	go run ./generator/internal/dist dist $(TARGETS)

demo: binary
	$(BINARY) build --strict

serve: binary
	$(BINARY) serve --open

test:
	go test -timeout 30m ./...
	@test -n "$(CHROMIUM)" || echo "The browser tests were skipped. To run them, install Chromium, or set CHROMIUM to its path."

# The loop for a change in hand. It leaves out the browser, the kills, the size limits and the docs' examples.
test-short:
	go test -short ./...

# The detector slows these several times over. So it skips the tests of how finished pages look, and the docs' examples,
# which build and serve as the others do.
race:
	go test -race -timeout 40m -skip 'Phone|OnOneSheet|TestDocsExamples|InPortuguese' ./generator/cli
	go test -race ./generator/internal/author ./generator/internal/publish/preview ./generator/internal/publish/watch

bench:
	go test -run '^$$' -bench . -benchtime 5x -benchmem -timeout 1h -p 1 ./generator/...

# A finding is saved in its package's testdata, where `make test` then runs it.
fuzz:
	@set -e; for package in $$(go list ./generator/...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x $$package; \
		done; \
	done

lint:
	@unformatted=$$(gofmt -l cmd generator templates); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=windows go vet ./generator/internal/publish/watch
	$(LINTER) run

lint-scripts:
	npm ci --prefix .ci --no-audit --no-fund
	.ci/node_modules/.bin/tsc --checkJs --project .ci
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 generator templates

clean:
	rm -rf bin dist private
	find public -mindepth 1 -not -name .gitignore -delete
