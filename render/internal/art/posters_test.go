package art

import (
	"image"
	"testing"

	"troubadour/render/internal/paint"
)

func TestEverySpriteOfAPosterIsItsOwnDrawingAndFitsItsBounds(t *testing.T) {
	star := Emblem{"star", Red}
	sprites := []paint.Sprite{
		Laurel{}, Padlock{}, Gem{Gold}, Seal{star, 5}, Tent{star}, Tag{91, Cream, Red},
		Scaled{Standard{star}, 25}, Scaled{BarePole{}, 25}, Gear{Frame: Slate, Empty: true},
	}
	for sign := Hush; sign <= InReach; sign++ {
		sprites = append(sprites, sign)
	}
	for kind := range gear {
		if kind != "magic" { // which is the staff
			sprites = append(sprites, Gear{Kind: kind, Frame: Gold})
		}
	}
	meadow := ThemeNamed("meadow")
	seen := map[string]paint.Sprite{string(drawn(NoMark, meadow).Pix): NoMark}
	for _, sprite := range sprites {
		whole := drawn(roomy{sprite}, meadow)
		if twin, found := seen[string(whole.Pix)]; found {
			t.Errorf("%#v looks like %#v", sprite, twin)
		}
		seen[string(whole.Pix)] = sprite
		for i, index := range whole.Pix {
			if at := image.Pt(i%whole.Stride-100, i/whole.Stride-100); at.X < 100 && index != whole.Pix[0] && !at.In(sprite.Bounds()) {
				t.Errorf("%#v is cut off at %v", sprite, at)
				break
			}
		}
	}
}
