package qrcode

import (
	"image"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheLongestLinkDrawsWithAQuietZoneAndModulesThatACameraCanSee(t *testing.T) {
	code, err := qr.Encode(strings.Repeat("x", 341), qr.L)
	if err != nil {
		t.Fatal(err)
	}
	img := draw(code, 280, 280).(*image.Gray)
	corner := 0
	for img.GrayAt(corner, corner).Y != 0 {
		corner++
	}
	if module := (280 - 2*corner) / code.Size; module < 3 || corner < 4*module {
		t.Errorf("modules of %d pixels start at %d", module, corner)
	}
}
