package engine_test

import (
	"context"
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"github.com/solitaire/solitaire"
	. "github.com/solitaire/solitaire/tests/testgames"
	"github.com/stretchr/testify/assert"
)

func zeroValues() []any {
	return []any{
		solitaire.Card(0), solitaire.Rank(0), solitaire.Suit(0), solitaire.Color(0), solitaire.Kind(0), solitaire.Status(0),
		solitaire.Verdict(0), solitaire.Ending(0), solitaire.Shoe(nil), solitaire.PileID{}, solitaire.Pile{}, solitaire.Move{},
		solitaire.Table{}, solitaire.Position{}, solitaire.View{}, solitaire.Key{}, solitaire.Game{}, solitaire.Solver{},
		solitaire.Solution{}, solitaire.Runner{}, solitaire.Tally{}, solitaire.ExpertBot{}, solitaire.BotFunc(nil),
		solitaire.ActionSpace{}, solitaire.ObservationSpace{}, solitaire.Difficulty(0), solitaire.Limit(0), solitaire.Review{},
		solitaire.Annotation{}, solitaire.Turn{}, solitaire.AmbiguousMoveError{}, solitaire.MoveError{}, solitaire.LincolnGreens{}, solitaire.LuckierThirteen{},
	}
}

// awkward returns the values of a type that callers are likeliest to trip over.
func awkward(t reflect.Type) []reflect.Value {
	values := []reflect.Value{reflect.Zero(t)}
	for _, v := range []any{-1, math.MaxInt, uint8(255), "?", []byte("?"), []byte("{}"), Move("c24-w9"), Move("t1-t2x99"), solitaire.Tableau.Pile(7), solitaire.Cell.Pile(24)} {
		value := reflect.ValueOf(v)
		if value.Kind() == t.Kind() && value.CanConvert(t) {
			values = append(values, value.Convert(t))
		}
	}
	if t == reflect.TypeFor[context.Context]() {
		values = append(values, reflect.ValueOf(context.Background()))
	}
	return values
}

// callEveryWay calls f with each combination of awkward arguments, and runs any iterator that it returns.
func callEveryWay(f reflect.Value, args ...reflect.Value) {
	if len(args) < f.Type().NumIn() && !(f.Type().IsVariadic() && len(args) == f.Type().NumIn()-1) {
		for _, arg := range awkward(f.Type().In(len(args))) {
			callEveryWay(f, append(args, arg)...)
		}
		return
	}
	for _, result := range f.Call(args) {
		if result.Kind() == reflect.Func && result.Type().CanSeq() {
			for range result.Seq() {
			}
		}
	}
}

func TestNoMethodPanics(t *testing.T) {
	receivers := []reflect.Value{reflect.ValueOf(Must(solitaire.NewGame(Lincoln, 1)))}
	for _, zero := range append(zeroValues(), Deal(Lincoln, 1), Deal(Luckier, 1).View(), Must(solitaire.NewActionSpace(Luckier)),
		Must(solitaire.NewObservationSpace(Lincoln)), Deal(Lincoln, 1).Table(),
		Deal(Vegas, 1), Deal(Vegas, 1).View(), Deal(Vegas, 1).Table(), Must(solitaire.NewObservationSpace(Vegas))) {
		for _, value := range append(awkward(reflect.TypeOf(zero)), reflect.ValueOf(zero)) {
			pointer := reflect.New(value.Type())
			pointer.Elem().Set(value)
			receivers = append(receivers, pointer)
		}
		receivers = append(receivers, reflect.Zero(reflect.PointerTo(reflect.TypeOf(zero))))
	}
	for _, receiver := range receivers {
		for i := range receiver.NumMethod() {
			name := receiver.Type().Method(i).Name
			if _, byValue := receiver.Type().Elem().MethodByName(name); byValue && receiver.IsNil() {
				continue // Go itself panics here
			}
			assert.NotPanics(t, func() { callEveryWay(receiver.Method(i)) }, "%v.%s", receiver.Type(), name)
		}
	}
}

func TestNoFunctionPanics(t *testing.T) {
	for i, f := range []any{
		solitaire.NewCard, solitaire.ParseCard, solitaire.ParseRank, solitaire.ParseSuit, solitaire.NewShoe, solitaire.ParsePileID,
		solitaire.NewMove, solitaire.NewRun, solitaire.NewPosition, solitaire.DealShoe, solitaire.ParsePosition, solitaire.NewGame,
		solitaire.NewGameFrom, solitaire.LoadGame, solitaire.LoadView, solitaire.VariantNamed, solitaire.CheckVariant,
		solitaire.Solve, solitaire.NewActionSpace, solitaire.NewObservationSpace,
	} {
		assert.NotPanics(t, func() { callEveryWay(reflect.ValueOf(f)) }, "function %d", i)
	}
}

func TestNothingMarshalsSilentlyToAnEmptyObject(t *testing.T) {
	for _, value := range append(zeroValues(), Deal(Lincoln, 1), *Must(solitaire.NewGame(Lincoln, 1)), solitaire.NewRandomBot(1)) {
		if value == any(Luckier) {
			continue // {} is the whole truth: these are its options, and it has none
		}
		text, _ := json.Marshal(value)
		assert.NotEqual(t, "{}", string(text), "%T", value)
	}
}
