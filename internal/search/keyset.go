package search

import (
	"bytes"
	"hash/maphash"
)

// A Store keeps strings of up to 255 bytes end to end, each after its length. The zero Store is empty.
type Store struct{ blocks [][]byte }

// A Place is where a Store keeps one string.
type Place struct{ block, offset uint32 }

// Add keeps a copy of data, unless the budget forbids it.
func (s *Store) Add(data []byte, b *Budget) (at Place, ok bool) {
	last := len(s.blocks) - 1
	if last < 0 || cap(s.blocks[last])-len(s.blocks[last]) <= len(data) {
		size := 512 << min(len(s.blocks), 7)
		if !b.Claim(int64(size)) {
			return Place{}, false
		}
		s.blocks, last = append(s.blocks, make([]byte, 0, size)), last+1
	}
	at = Place{uint32(last), uint32(len(s.blocks[last]))}
	s.blocks[last] = append(append(s.blocks[last], byte(len(data))), data...)
	return at, true
}

// At returns a string in place.
func (s *Store) At(at Place) []byte {
	stored := s.blocks[at.block][at.offset:]
	return stored[1 : 1+int(stored[0])]
}

// A KeySet holds keys of up to 255 bytes, whole, so it never mistakes one for another. The zero KeySet is empty.
type KeySet struct {
	seed   maphash.Seed
	places Table[Place] // by hash; where two keys share one, the second takes the next number
	keys   Store
}

// Add reports whether a key is new, and then keeps it. Once the budget's memory has run out, no key is new.
func (s *KeySet) Add(key []byte, b *Budget) bool {
	if s.keys.blocks == nil {
		s.seed = maphash.MakeSeed()
	}
	return s.addHashed(key, maphash.Bytes(s.seed, key)>>1, b)
}

func (s *KeySet) addHashed(key []byte, hash uint64, b *Budget) bool {
	for at, taken := s.places.Get(hash); taken; at, taken = s.places.Get(hash) {
		if bytes.Equal(s.keys.At(at), key) {
			return false
		}
		hash++
	}
	if at, ok := s.keys.Add(key, b); ok {
		s.places.Put(hash, at, b)
	}
	return b.Memory() >= 0
}
