module github.com/solitaire/solitaire

go 1.24
