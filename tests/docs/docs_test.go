package docs_test

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/doc"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The pages name files from the root of the repository.
func TestMain(m *testing.M) {
	Must(0, os.Chdir(InRepo(".")))
	os.Exit(m.Run())
}

func readAll(patterns ...string) map[string]string {
	files := map[string]string{}
	for _, pattern := range patterns {
		for _, name := range Must(filepath.Glob(pattern)) {
			files[name] = string(Must(os.ReadFile(name)))
		}
	}
	return files
}

// A Go snippet is either a whole program, which is compiled here, or an excerpt from a test or an example game.
func TestGoInTheDocsCompiles(t *testing.T) {
	t.Parallel()
	var tests string
	for _, source := range readAll("*_test.go", "tests/*/*.go", "examples/games/*/*.go") {
		tests += strings.ReplaceAll(source, "\t", "")
	}
	snippets := 0
	for name, page := range readAll("*.md", "docs/*.md") {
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
	assert.GreaterOrEqual(t, snippets, 4)
}

// A reader copies an Example as go/doc presents it, without the other test files.
func TestEveryExampleRunsOnItsOwn(t *testing.T) {
	t.Parallel()
	files := token.NewFileSet()
	var examples []*doc.Example
	for name, source := range readAll("*_test.go") {
		source = strings.Replace(source, `"math/rand/v2"`, `rand "math/rand/v2"`, 1) // which go/doc takes for "v2" in Go 1.24
		examples = append(examples, doc.Examples(Must(parser.ParseFile(files, name, source, parser.ParseComments)))...)
	}
	require.NotEmpty(t, examples)
	checker := types.Config{Importer: importer.ForCompiler(files, "gc", openCompiledPackage)}
	for _, example := range examples {
		t.Run("Example"+example.Name, func(t *testing.T) {
			require.NotNil(t, example.Play, "it uses a name from another file")
			var program bytes.Buffer
			require.NoError(t, format.Node(&program, files, example.Play))
			parsed := Must(parser.ParseFile(files, "main.go", program.String(), 0))
			_, err := checker.Check("main", files, []*ast.File{parsed}, nil)
			assert.NoError(t, err, "in\n%s", &program)
		})
	}
}

func openCompiledPackage(path string) (io.ReadCloser, error) {
	name, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(name)))
}

func TestLinksInTheDocsLeadToFilesAndHeadings(t *testing.T) {
	for name, page := range readAll("*.md", "docs/*.md") {
		for _, match := range regexp.MustCompile(`\]\(([^)]+)\)`).FindAllStringSubmatch(withoutCodeBlocks(page), -1) {
			link := match[1]
			if strings.HasPrefix(link, "https://") {
				continue
			}
			t.Run(name+" to "+link, func(t *testing.T) {
				path, anchor, hasAnchor := strings.Cut(link, "#")
				target := name
				if path != "" {
					target = filepath.Join(filepath.Dir(name), path)
				}
				_, err := os.Stat(target)
				require.NoError(t, err)
				if hasAnchor {
					assert.Contains(t, headingAnchors(string(Must(os.ReadFile(target)))), anchor)
				}
			})
		}
	}
}

func withoutCodeBlocks(page string) string {
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(page, "")
}

// headingAnchors names a page's headings as GitHub does.
func headingAnchors(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(withoutCodeBlocks(page), -1) {
		words := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")
		anchor := words
		for n := 1; slices.Contains(anchors, anchor); n++ {
			anchor = fmt.Sprint(words, "-", n)
		}
		anchors = append(anchors, anchor)
	}
	return anchors
}

func TestHeadingAnchors(t *testing.T) {
	page := "# Saves\n## What's in a `View`?\n```sh\n# a comment\n```\n### Saves\n"
	assert.Equal(t, []string{"saves", "whats-in-a-view", "saves-1"}, headingAnchors(page))
}
