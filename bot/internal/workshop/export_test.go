package workshop

import "context"

// Examine is all of an upload that comes between its fetching and its storing.
func (a Area) Examine(ctx context.Context, file []byte) (*Added, error) {
	return a.examine(ctx, file, nil)
}

// TakeBenches stands for as many uploads as can be checked at once.
func (a Area) TakeBenches() (leave func()) {
	a.benches.TryAcquire(checksAtOnce)
	return func() { a.benches.Release(checksAtOnce) }
}
