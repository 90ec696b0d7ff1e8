package main

import (
	"context"

	"carrom/ai"
)

type adviseReply struct {
	Stroke strokeReply `json:"stroke"`
	Chance float64     `json:"chance"`
}

func answerAdvise(ctx context.Context, r *request) (adviseReply, error) {
	p, seed := r.position(), r.seed()
	hand := ai.Hand{AimError: optional(r, "aimError", 1.0), PowerError: optional(r, "powerError", 0.04)}
	if r.err != nil {
		return adviseReply{}, r.err
	}
	advice, err := ai.Advise(ctx, p, hand, seed)
	return adviseReply{strokeOf(advice.Stroke), advice.Chance}, err
}
