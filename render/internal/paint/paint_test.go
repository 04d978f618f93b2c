package paint

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"pgregory.net/rapid"
)

const paper, red Colour = 0xffffff, 0xe04030

func testPalette() *Palette {
	return NewPalette([]Colour{paper, red, Ink}, []Colour{Ink.Mixed(paper, 50), Ink.Mixed(red, 50)})
}

type ball struct{}

func (ball) Bounds() image.Rectangle { return image.Rect(-14, -14, 14, 14) }
func (ball) Draw(p Pen)              { p.Oval(0, 0, 10, 10, red) }

func TestAClippedStampIsThePartOfAWholeOneInsideTheClip(t *testing.T) {
	palette, stamps := testPalette(), NewStamps(1<<20)
	rapid.Check(t, func(t *rapid.T) {
		point := func(name string) image.Point {
			return image.Pt(rapid.IntRange(-20, 50).Draw(t, name+"X"), rapid.IntRange(-20, 50).Draw(t, name+"Y"))
		}
		at, clip, border := point("at"), image.Rectangle{Min: point("min"), Max: point("max")}.Canon(), image.Pt(40, 40)
		small, large := NewFrame(image.Pt(30, 30), palette, paper), NewFrame(image.Pt(110, 110), palette, paper)
		NewCanvas(small, stamps).Clipped(clip).Stamp(ball{}, at)
		NewCanvas(large, stamps).Stamp(ball{}, at.Add(border))
		for y := range small.height {
			if small.pix[y*(small.width+1)] != 0 {
				t.Fatalf("the filter byte of row %d was drawn on", y)
			}
			for x, got := range small.row(y) {
				want := palette.index(paper.rgba())
				if image.Pt(x, y).In(clip) {
					want = large.row(y + border.Y)[x+border.X]
				}
				if got != want {
					t.Fatalf("pixel %d,%d is %d, want %d", x, y, got, want)
				}
			}
		}
	})
}

func TestTheStandardDecoderReadsBackEveryPixel(t *testing.T) {
	var frame Frame
	frame.CopyFrom(NewFrame(image.Pt(300, 90), testPalette(), red)) // leaves stale pixels in the memory to be reused
	frame.CopyFrom(NewFrame(image.Pt(257, 20), testPalette(), paper))
	frame.Extend(70, Ink)
	NewCanvas(&frame, NewStamps(1<<20)).Stamp(ball{}, image.Pt(250, 20))
	data, err := frame.PNG()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds() != image.Rect(0, 0, 257, 70) {
		t.Fatalf("decoding gave error %v, or the wrong size", err)
	}
	want := frame.Image()
	for y := range 70 {
		for x := range 257 {
			if decoded.At(x, y) != want.At(x, y) {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, decoded.At(x, y), want.At(x, y))
			}
		}
	}
	if decoded.At(0, 0) != paper.rgba() || decoded.At(0, 69) != Ink.rgba() || decoded.At(250, 20) != red.rgba() {
		t.Error("a flat colour is not exact")
	}
}

func TestCutTextFitsItsWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style, text, width := Style{Size: 22}, rapid.String().Draw(t, "text"), rapid.IntRange(0, 200).Draw(t, "width")
		cut := style.Cut(text, width)
		if style.Width(cut) > width || style.Width(text) <= width && cut != text {
			t.Fatalf("%q became %q", text, cut)
		}
	})
}

func TestAFilmRefusesAFrameOfAnotherSize(t *testing.T) {
	var film Film
	palette := testPalette()
	if err := film.Add(NewFrame(image.Pt(4, 4), palette, red), 0); err != nil {
		t.Fatal(err)
	}
	if film.Add(NewFrame(image.Pt(4, 5), palette, red), 0) == nil {
		t.Error("it was added")
	}
}
