package author

import (
	"crypto/sha256"
	"fmt"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/problem"
)

// Fingerprint is the same for two proposals only if they would write the same bytes into the same
// campaign. It holds a save to what an earlier dry run showed. The transaction must still be open.
func (p *Proposal) Fingerprint() string {
	sum, content := sha256.New(), p.transaction.content
	add := func(name string, data []byte) { _, _ = fmt.Fprintf(sum, "%q %d %s", name, len(data), data) } // a hash cannot fail
	for _, name := range load.List(content.root.FS(), new(problem.List)) {
		data, _ := content.ReadFile(name) // it has just been read without an error
		add(name, data)
	}
	for _, c := range p.changes {
		add(c.Path, c.Data)
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil))
}

// Digest is the same only for proposals that would write the same. Unlike Fingerprint, it leaves out the rest of the campaign.
func (p *Proposal) Digest() string {
	var versions []byte
	for _, c := range p.changes {
		versions = fmt.Appendln(versions, c.Path, versionOf(c.Data))
	}
	return versionOf(versions)
}
