package search

import (
	"bytes"
	"hash/maphash"
)

// A KeySet holds keys of up to 255 bytes, whole, so it never mistakes one for another. The zero KeySet is empty.
type KeySet struct {
	seed   maphash.Seed
	places Table[place] // by hash; where two keys share one, the second takes the next number
	blocks [][]byte     // the keys end to end, each after its length
}

type place struct{ block, offset uint32 }

// Add reports whether a key is new, and then keeps it. Once the budget's memory has run out, no key is new.
func (s *KeySet) Add(key []byte, b *Budget) bool {
	if s.blocks == nil {
		s.seed = maphash.MakeSeed()
	}
	return s.addHashed(key, maphash.Bytes(s.seed, key)>>1, b)
}

func (s *KeySet) addHashed(key []byte, hash uint64, b *Budget) bool {
	for at, taken := s.places.Get(hash); taken; at, taken = s.places.Get(hash) {
		if stored := s.blocks[at.block][at.offset:]; bytes.Equal(stored[1:1+int(stored[0])], key) {
			return false
		}
		hash++
	}
	last := len(s.blocks) - 1
	if last < 0 || cap(s.blocks[last])-len(s.blocks[last]) <= len(key) {
		size := 512 << min(len(s.blocks), 7)
		if !b.Claim(int64(size)) {
			return false
		}
		s.blocks, last = append(s.blocks, make([]byte, 0, size)), last+1
	}
	s.places.Put(hash, place{uint32(last), uint32(len(s.blocks[last]))}, b)
	s.blocks[last] = append(append(s.blocks[last], byte(len(key))), key...)
	return b.Memory() >= 0
}
