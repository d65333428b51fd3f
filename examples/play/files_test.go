package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(data)
}

func TestSaveAndResume(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "my game.json")
	saved := play(t, "d\nsave "+file+"\nd\nsave "+file+"\nsave "+folder, "-game", "lincoln")
	assert.Contains(t, unwrapped(saved), "cannot save to "+folder+": it is a directory")
	assert.Equal(t, lastBoard(saved), lastBoard(play(t, "", "-resume", file)))
	assert.Equal(t, lastBoard(saved), lastBoard(play(t, "resume "+file)))
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1, "no temporary file stays behind")
}

func TestSaveReplacesNothingButAWritableSave(t *testing.T) {
	earlier := filepath.Join(t.TempDir(), "earlier.json")
	play(t, "save "+earlier)
	for name, c := range map[string]struct {
		data string
		mode fs.FileMode
		want string
	}{
		"text":      {"my novel", 0o600, "it exists, and is not a save"},
		"empty":     {"", 0o600, "it exists, and is not a save"},
		"JSON":      {`{"version":1}`, 0o600, "it exists, and is not a save"},
		"read-only": {contents(t, earlier), 0o400, "it is read-only"},
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "file")
			require.NoError(t, os.WriteFile(file, []byte(c.data), c.mode))
			assert.Contains(t, unwrapped(play(t, "save "+file)), "cannot save to "+file+": "+c.want)
			assert.Equal(t, c.data, contents(t, file))
		})
	}
	assert.EqualError(t, checkReplaceable("device", fs.ModeDevice|0o666), "it is not an ordinary file")
}

func TestSaveWritesThroughALinkAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	link, target := filepath.Join(t.TempDir(), "link"), filepath.Join(t.TempDir(), "target")
	require.NoError(t, os.Symlink(target, link))
	play(t, "save "+link, "-deal", "1")
	assert.Contains(t, contents(t, target), `"deal":"1"`)

	require.NoError(t, os.Chmod(target, 0o640))
	play(t, "save "+link, "-deal", "2")
	assert.Contains(t, contents(t, target), `"deal":"2"`)
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o640), info.Mode())
}

func TestErrorsNameOnlyThePlayersFile(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		err  error
		want string
	}{
		"write":  {"game", &fs.PathError{Op: "write", Path: ".solitaire-1", Err: fs.ErrPermission}, "game"},
		"rename": {"game", &os.LinkError{Op: "rename", Old: ".solitaire-1", New: "game", Err: fs.ErrPermission}, "game"},
		"codes":  {"%d\x1b[2J", fs.ErrPermission, `"%d\x1b[2J"`},
		"long":   {strings.Repeat("x", 5000), fs.ErrPermission, `"` + strings.Repeat("x", 200) + `"`},
	} {
		t.Run(name, func(t *testing.T) {
			assert.EqualError(t, fileError("save to", c.file, c.err), "cannot save to "+c.want+": permission denied")
		})
	}
}

func TestHugeFilesAreRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "huge")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	require.NoError(t, os.Truncate(file, maxSaveBytes+1))
	screen := unwrapped(play(t, "board "+file+"\nresume "+file))
	assert.Contains(t, screen, "cannot read "+file+": it is larger than the limit of 64 KiB")
	assert.Contains(t, screen, "cannot resume "+file+": it is larger than the limit of 65536 KiB")
}

func TestASaveOfAMillionMovesLoads(t *testing.T) {
	file := filepath.Join(t.TempDir(), "long.json")
	play(t, "save "+file, "-board", writeBoard(t, "C-K D-K H-Q S-T", "JS KS QS", "KH"))
	moves := strings.Repeat(`,"t1-t2","t2-t1"`, 500_000)[1:]
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(contents(t, file), "[]", "["+moves+"]", 1)), 0o600))
	game, err := readSave(file)
	require.NoError(t, err)
	assert.Equal(t, 1_000_000, len(game.Moves()))
}

func TestFileNamesAreReadAsAShellWould(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for typed, name := range map[string]string{
		`"my game.json"`: "my game.json", `'b c'`: "b c", `~/d`: "d", `"~/e f"`: "e f", `it's`: "it's", `~g`: "~g",
	} {
		play(t, "d\nsave "+typed, "-game", "klondike", "-deal", "1")
		assert.FileExists(t, filepath.Join(home, name))
		assert.Contains(t, play(t, "resume "+typed, "-deal", "1"), "stock [23 cards]")
	}
	require.NoError(t, os.Rename("d", "'quoted'"))
	assert.Contains(t, play(t, "resume 'quoted'", "-deal", "1"), "stock [23 cards]", "a name may really have quotes")
	assert.Contains(t, play(t, `save ""`, "-deal", "1"), "give a file name")
}
