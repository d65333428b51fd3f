package solitaire_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readAll(patterns ...string) map[string]string {
	files := map[string]string{}
	for _, pattern := range patterns {
		for _, name := range must(filepath.Glob(pattern)) {
			files[name] = string(must(os.ReadFile(name)))
		}
	}
	return files
}

// A Go snippet is either a whole program, which is compiled here, or an excerpt from a test.
func TestGoInTheDocsCompiles(t *testing.T) {
	t.Parallel()
	var tests string
	for _, source := range readAll("*_test.go") {
		tests += strings.ReplaceAll(source, "\t", "")
	}
	snippets := 0
	for name, page := range readAll("README.md", "docs/*.md") {
		for _, match := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
			snippets++
			if code := match[1]; strings.HasPrefix(code, "package main") {
				program := filepath.Join(t.TempDir(), "main.go")
				require.NoError(t, os.WriteFile(program, []byte(code), 0o600))
				output, err := exec.Command("go", "vet", program).CombinedOutput()
				assert.NoError(t, err, "%s: %s", name, output)
			} else {
				assert.True(t, strings.Contains(tests, strings.ReplaceAll(code, "\t", "")), "%s has code that no test has:\n%s", name, code)
			}
		}
	}
	assert.Greater(t, snippets, 5)
}

func TestLinksInTheDocsLeadToFiles(t *testing.T) {
	for name, page := range readAll("README.md", "docs/*.md") {
		for _, link := range regexp.MustCompile(`\]\(([^)#]+)`).FindAllStringSubmatch(page, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(name), link[1]))
			assert.NoError(t, err, name)
		}
	}
}
