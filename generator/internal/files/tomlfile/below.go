package tomlfile

// Below puts some tables after the last key of a [[table]]. It reports false if that is written in brackets, and so can have none.
func Below(text string, table []string, tables string) (Splice, bool) {
	o := outlineOf(text)
	i := o.index(table)
	if i < 0 || o.items[i].kind != header {
		return Splice{}, false
	}
	end := lineEnd(text, o.items[i].key.end)
	for _, statement := range o.statementsAfter(i) {
		end = lineEnd(text, statement.value.end)
	}
	return Splice{end, end, "\n\n" + tables}, true
}
