// Package look is the app's colours, font and sizes, as a Fyne theme. It knows
// nothing of pages or the game.
package look

import (
	_ "embed"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The font has Latin letters too. With a second font for those, Fyne would cut
// the vowel signs off lines that mix the two scripts.
var (
	//go:embed font/NotoSansDevanagari-Regular.ttf
	regularData []byte
	//go:embed font/NotoSansDevanagari-Bold.ttf
	boldData []byte

	regular = fyne.NewStaticResource("NotoSansDevanagari-Regular.ttf", regularData)
	bold    = fyne.NewStaticResource("NotoSansDevanagari-Bold.ttf", boldData)
)

// Touch is the least width and height of anything that can be tapped.
const Touch = 44

// Palette is the colours of one theme.
type Palette struct {
	Page, Card, Well, Line color.NRGBA // backgrounds, and the hairline between them
	Ink, Muted             color.NRGBA // text
	Accent, OnAccent       color.NRGBA // the main button and its text
	Alert, Good            color.NRGBA // text that warns or praises
	Gold, Glow             color.NRGBA // the outline and the ground of whoever is to play
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade returns c at another opacity, from 0 to 1.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// Theme is a palette at a text size.
type Theme struct {
	Palette
	Dark      bool
	TextScale float32
}

// New returns the light or the dark theme.
func New(dark bool, textScale float32) *Theme {
	p := Palette{
		Page: RGB(0xF4ECDF), Card: RGB(0xFFFBF4), Well: RGB(0xEBDFCB), Line: RGB(0xD9C9AF),
		Ink: RGB(0x2B1F17), Muted: RGB(0x6A594A), Accent: RGB(0xB01E2E), OnAccent: RGB(0xFFFFFF),
		Alert: RGB(0xA81A2A), Good: RGB(0x1E6B3C), Gold: RGB(0xB87A12), Glow: RGB(0xFFF1CC),
	}
	if dark {
		p = Palette{
			Page: RGB(0x191412), Card: RGB(0x28201C), Well: RGB(0x3A2F28), Line: RGB(0x4B3D34),
			Ink: RGB(0xF5EBDC), Muted: RGB(0xBDAC99), Accent: RGB(0xC8323F), OnAccent: RGB(0xFFFFFF),
			Alert: RGB(0xFF8F94), Good: RGB(0x7FD49C), Gold: RGB(0xE9B44C), Glow: RGB(0x43341C),
		}
	}
	return &Theme{Palette: p, Dark: dark, TextScale: textScale}
}

// Cloth returns the colours of the cloth that a board is set on, and of what stands on it. It is dark in either theme.
func Cloth(dark bool) Palette {
	p := Palette{
		Page: RGB(0x11595A), Card: RGB(0x0A3538), Well: RGB(0x1E6E6E), Line: RGB(0x2F7D7A),
		Ink: RGB(0xFFF6E3), Muted: RGB(0xC4DFD8), Accent: RGB(0xC8323F), OnAccent: RGB(0xFFFFFF),
		Alert: RGB(0xFFB3A8), Good: RGB(0x8CEBA9), Gold: RGB(0xF4BE4F), Glow: RGB(0x082A2D),
	}
	if dark {
		p.Page, p.Card, p.Well, p.Line, p.Glow = RGB(0x151D33), RGB(0x0B1020), RGB(0x283352), RGB(0x36436A), RGB(0x080C18)
		p.Muted = RGB(0xB4BDD6)
	}
	return p
}

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground:
		return t.Page
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground, theme.ColorNameInputBackground:
		return t.Card
	case theme.ColorNameButton, theme.ColorNameHeaderBackground:
		return t.Well
	case theme.ColorNameSeparator, theme.ColorNameInputBorder:
		return t.Line
	case theme.ColorNameForeground:
		return t.Ink
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return t.Muted
	case theme.ColorNamePrimary:
		return t.Accent
	case theme.ColorNameForegroundOnPrimary:
		return t.OnAccent
	case theme.ColorNameError, theme.ColorNameHyperlink:
		return t.Alert
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return Fade(t.Gold, 0.35)
	case theme.ColorNameScrollBar:
		return Fade(t.Muted, 0.5)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow:
		return color.NRGBA{A: 24}
	}
	if t.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// Font implements fyne.Theme.
func (*Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return Font(style.Bold)
}

// Font returns the font, for a text's FontSource. A text that takes its font
// from the theme instead makes Fyne load all its fallbacks too: 10 MB a weight.
func Font(isBold bool) fyne.Resource {
	if isBold {
		return bold
	}
	return regular
}

// Icon implements fyne.Theme.
func (*Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 15 * t.TextScale
	case theme.SizeNameInnerPadding:
		return 13 // brings Fyne's own entries and buttons up to Touch
	case theme.SizeNameInputRadius, theme.SizeNameButtonRadius:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}
