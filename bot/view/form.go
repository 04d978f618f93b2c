package view

import "slices"

// Form asks for typed text. The control that opens it is also the one that its submission brings.
type Form struct {
	Title  string
	Fields []Field
}

// Field is one line of a form. None of its words are formatted.
type Field struct {
	// Name is that of the command's option which takes the same text.
	Name                     string
	Label, Hint, Placeholder string
	Value                    string // what it holds at first
	Longest                  int
	Optional                 bool
}

// forms are the kinds of control that open one. A form cannot wait for the database, so it knows only its control.
var forms = map[Kind]func(Voice, Control) Form{}

// addForm is called from an init.
func addForm(kind Kind, form func(Voice, Control) Form) { forms[kind] = form }

// Form is the one that a control opens, if it opens any.
func (v Voice) Form(c Control) (_ Form, opens bool) {
	if form, found := forms[c.Kind]; found {
		return form(v, c), true
	}
	return Form{}, false
}

// OrRetype puts first a button that opens a control's form again, with what was typed into each field.
func (s Screen) OrRetype(c Control, typed []string) Screen {
	again := Row{Buttons: []Button{{s.v.say("form.again"), Main, c}}, Typed: typed}
	if len(s.Rows) > 0 && s.Rows[0].Menu == nil && len(s.Rows[0].Buttons) < rowSize {
		again.Buttons, s.Rows = append(again.Buttons, s.Rows[0].Buttons...), s.Rows[1:]
	}
	s.Rows = slices.Concat([]Row{again}, s.Rows[:min(len(s.Rows), maxRows-1)])
	return s
}

// FormMissed answers a press that was too late for its form.
func (v Voice) FormMissed() Screen { return v.screen(v.say("form.missed")) }

// UploadMissed answers a command whose file could not be fetched.
func (v Voice) UploadMissed() Screen { return v.screen(v.say("form.upload_missed")).OrPlay() }
