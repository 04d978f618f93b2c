package art

import (
	"image"
	"image/color"
	"testing"

	"troubadour/render/internal/paint"
)

// roomy gives a sprite far more room than it asks for.
type roomy struct{ paint.Sprite }

func (r roomy) Bounds() image.Rectangle { return r.Sprite.Bounds().Inset(-30) }

var testStamps = paint.NewStamps(1 << 20)

func drawn(sprite paint.Sprite, theme *Theme) *image.Paletted {
	frame := paint.NewFrame(image.Pt(200, 200), theme.Palette(), theme.Ground[0])
	paint.NewCanvas(frame, testStamps).Stamp(sprite, image.Pt(100, 100))
	return frame.Image()
}

func TestEverySpriteIsItsOwnDrawingAndFitsItsBounds(t *testing.T) {
	fire := ToneOf("fire")
	sprites := []paint.Sprite{
		HeroBase, MobBase, ObjectBase, Spotlight{}, Dome{}, Departure{}, Haven{}, Burst{fire}, Comet{0, fire}, Spark{9, fire},
		Arrow{90, White}, Slash{45, White}, Step{45, White, false}, MobTag{"magic", true}, Plate{76, 10, White},
	}
	sprites = append(sprites, Pennant{60, true}, Pennant{60, false}, BossFrame{}, Struck{}, Crash{}, Crash{true}, Barrier{}, Portal{},
		KegIcon{}, Big{StarHeld}, Fuse{}, Fuse{true}, Rim{}, Rim{Upright: true})
	for sign := Stunned; sign <= StarLost; sign++ {
		sprites = append(sprites, sign)
	}
	for _, element := range []string{"fire", "frost", "holy", "storm", "arcane"} {
		sprites = append(sprites, Rune{element}, Omen{element})
	}
	for mark := Acted; mark <= Favourite; mark++ {
		sprites = append(sprites, mark)
	}
	for _, name := range Figures() {
		sprites = append(sprites, Figure{Name: name, Height: 72})
	}
	meadow := ThemeNamed("meadow")
	seen := map[string]paint.Sprite{string(drawn(NoMark, meadow).Pix): NoMark}
	for _, sprite := range sprites {
		pixels := string(drawn(sprite, meadow).Pix)
		if twin, found := seen[pixels]; found {
			t.Errorf("%#v looks like %#v", sprite, twin)
		}
		seen[pixels] = sprite
		whole, ground := drawn(roomy{sprite}, meadow), pixels[0]
		for i, index := range whole.Pix {
			at := image.Pt(i%whole.Stride-100, i/whole.Stride-100)
			if at.X < 100 && index != ground && !at.In(sprite.Bounds()) {
				t.Errorf("%#v is cut off at %v", sprite, at)
				break
			}
		}
	}
}

// brightness is the mean grey of the middle of a cell, from 0 to 255.
func brightness(picture image.Image) int {
	sum := 0
	for y := 75; y < 125; y++ {
		for x := 75; x < 125; x++ {
			sum += int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
		}
	}
	return sum / (50 * 50)
}

func TestCoverAndWaterAreDarkerThanAnyFloorInGrey(t *testing.T) {
	const leastContrast = 25
	for name, theme := range themes {
		floor := 255
		for _, sprite := range []paint.Sprite{Litter{theme, Tuft}, Litter{theme, Find}, Trail{theme, true}, Paving{theme, 5}, Hill{}} {
			floor = min(floor, brightness(drawn(sprite, theme)))
		}
		obstacles := []paint.Sprite{theme.Cover(Built, 0), theme.Cover(Wall, 0), Pool{theme, [3][3]bool{{}, {true, true, true}}}}
		for variant := range theme.wild {
			obstacles = append(obstacles, theme.Cover(Wild, variant))
		}
		for i, sprite := range obstacles {
			if grey := brightness(drawn(sprite, theme)); grey > floor-leastContrast {
				t.Errorf("%s: obstacle %d is grey %d on a floor of %d", name, i, grey, floor)
			}
		}
	}
}
