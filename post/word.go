package post

import (
	"hash/crc32"
	"strings"
)

// A word is its mark, a length, that many symbols, and a check of the length and the symbols.
// This frame never changes, so any release can tell a newer word from a mistyped one.
const (
	// The alphabet is Crockford's. It has no U, so no word has the mark inside it.
	mark         = "CRMU"
	alphabet     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	checkSymbols = 5
)

func spell(symbols []byte) string {
	letters := make([]byte, len(symbols))
	for i, s := range symbols {
		letters[i] = alphabet[s%32]
	}
	return string(letters)
}

// symbolsOf reads letters up to the first that is no symbol.
func symbolsOf(letters string) (symbols []byte) {
	for _, letter := range []byte(strings.ToUpper(letters)) {
		s := strings.IndexByte(alphabet, letter)
		if s < 0 {
			break
		}
		symbols = append(symbols, byte(s))
	}
	return symbols
}

func checkOf(symbols []byte) uint64 {
	return uint64(crc32.ChecksumIEEE(symbols)) % (1 << (checkSymbols * symbolBits))
}

func frame(content []byte) string {
	var b bits
	b.putCount(len(content))
	for _, s := range content {
		b.put(uint64(s), symbolBits)
	}
	b.put(checkOf(b.symbols), checkSymbols*symbolBits)
	return mark + spell(b.symbols)
}

// unframe returns the content of the word that some symbols begin with.
func unframe(symbols []byte) (content []byte, ok bool) {
	b := bits{symbols: symbols}
	length := b.count()
	start := b.at / symbolBits
	b.at += length * symbolBits
	if check := b.get(checkSymbols * symbolBits); b.overrun || check != checkOf(symbols[:start+length]) {
		return nil, false
	}
	return symbols[start : start+length], true
}

// letters keeps only what a word is made of. That undoes all wrapping, quoting and
// emphasis at once, and the length in a word says where it ends.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			r += 'A' - 'a'
		}
		switch {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case '0' <= r && r <= '9' || 'A' <= r && r <= 'Z':
			return r
		}
		return -1
	}, text)
}

// Has reports whether a text has what may be a word in it, sound or not.
func Has(text string) bool {
	messages, _ := Find(text)
	return len(messages) > 0 || strings.Contains(strings.ToUpper(text), mark)
}

// Find returns the messages in a text, in order. The error is that of the last word that could not be read.
func Find(text string) (messages []*Message, err error) {
	if len(text) > MaxText {
		return nil, ErrTooLong
	}
	words := strings.Split(letters(text), mark)[1:]
	if len(words) == 0 {
		return nil, ErrNoWord
	}
	for _, word := range words {
		content, ok := unframe(symbolsOf(word))
		if !ok {
			err = ErrMistyped
		} else if m, fault := decode(content); fault != nil {
			err = fault
		} else {
			messages = append(messages, m)
		}
	}
	return messages, err
}
