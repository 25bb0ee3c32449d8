package checkpoint

import (
	"bytes"
	"math/big"
	"reflect"
	"testing"

	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

var sample = State{"abc", 2, 7, "def", big.NewInt(92), []matrix.Prefix{{Taken: []int32{1, 2}}, {Excluded: []int32{3}}}, true}

func TestEveryDamagedByteIsNoticed(t *testing.T) {
	text, _ := encode(sample)
	if got, err := decode(text); err != nil || !reflect.DeepEqual(got, sample) {
		t.Fatalf("decoded %+v, %v", got, err)
	}
	for i := range text {
		flipped := bytes.Clone(text)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, text[:i]} {
			if _, err := decode(damaged); err == nil {
				t.Errorf("%q is accepted", damaged)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	text, _ := encode(sample)
	f.Add(text[:bytes.LastIndex(text, []byte("sha256"))])
	f.Fuzz(func(t *testing.T, text []byte) {
		if s, err := decode(append(text, checksum(text)...)); err == nil && s.Count.Sign() < 0 {
			t.Errorf("decoded %+v", s)
		}
	})
}
