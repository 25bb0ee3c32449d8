//go:build unix

package bench

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dlxkit/dlxkit/dlx"
)

func TestPeers(t *testing.T) {
	for _, test := range []struct {
		command string
		want    Outcome
		reason  string
	}{
		{"sed s/.*/1/", Solved, ""},
		{"sed s/.*/2/", Disputed, ""},
		{"sed s/.*/2+/", Disputed, ""},
		{"sed s/.*/1+/", Failed, "lower bound"},
		{"true", Failed, "0 counts for 1 puzzle"},
		{"cat", Failed, "not a count"},
		{"echo 1; echo out of luck >&2; exit 7", Failed, `exit status 7, after saying "out of luck"`},
		{"kill -KILL $$", Failed, "killed"},
		{"yes 1", Failed, "flooded"},
		{"yes >&2", Failed, "flooded"},
	} {
		r := mustRun(t, suite(t, "Easy")[:1], Settings{Runs: 1, Timeout: time.Minute}, engine(dlx.Auto), Peer("p", test.command))
		trial := r.Trials[0][1]
		if trial.Outcome != test.want || test.reason != "" && !strings.Contains(trial.Err.Error(), test.reason) {
			t.Errorf("%s: %v, %v", test.command, trial.Outcome, trial.Err)
		}
		if (test.want == Disputed) != (r.Disagreements != nil) {
			t.Errorf("%s: %v", test.command, r.Disagreements)
		}
	}
}

func TestPeerIsTimedWithoutItsStartUp(t *testing.T) {
	r := mustRun(t, suite(t, "Easy")[:1], Settings{Runs: 1}, Peer("p", "sleep 0.05; sed s/.*/1/"))
	if trial := r.Trials[0][0]; trial.Outcome != Solved || trial.repeats < 4 {
		t.Errorf("%v with %d copies", trial.Outcome, trial.repeats)
	}
}

// The child holds a named pipe open, which reads to its end only once the child is dead.
func TestPeersChildrenAreKilled(t *testing.T) {
	for ending, want := range map[string]Outcome{"wait": TimedOut, "yes": Failed, "exit 3": Failed} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			name := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(name, 0o600); err != nil {
				t.Fatal(err)
			}
			dead := make(chan struct{})
			go func() {
				if pipe, err := os.Open(name); err == nil {
					io.Copy(io.Discard, pipe)
					pipe.Close()
					close(dead)
				}
			}()
			s := Settings{Timeout: time.Minute}
			if want == TimedOut {
				s.Timeout = time.Second
			}
			r := mustRun(t, suite(t, "Easy")[:1], s, Peer("p", "exec 3>'"+name+"'; sleep 60 & "+ending))
			if got := r.Trials[0][0].Outcome; got != want {
				t.Errorf("%v, want %v", got, want)
			}
			select {
			case <-dead:
			case <-time.After(20 * time.Second):
				t.Error("the child lives on")
			}
		})
	}
}
