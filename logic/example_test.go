package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dlxkit/dlxkit/logic"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
)

func Example() {
	puzzle, err := gridtext.Parse("5...9.4.6..82.............1............729.6..356........8....7.6....2.52.1..4.9.")
	if err != nil {
		log.Fatal(err)
	}
	var solver logic.Solver
	grade, err := solver.Grade(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grade)
	// Output: 4.2 hard xy-wing
}

func ExampleSolver_Explain() {
	puzzle, err := gridtext.Parse("5...9.4.6..82.............1............729.6..356........8....7.6....2.52.1..4.9.")
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	explanation, err := new(logic.Solver).Explain(ctx, puzzle)
	if err != nil {
		log.Fatal(err)
	}
	for step, err := range explanation.Steps(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Technique == "xy-wing" {
			fmt.Println(step.Text)
			fmt.Println(step.Cells, step.Remove)
			break
		}
	}
	// Output:
	// r9c2 is 5 or 7. If it is 7 then r8c3 is 3, and if it is 5 then r9c4 is 3. So r8c3 or r9c4 is 3. Remove 3 from r8c5 and r8c6.
	// [r8c3 r9c2 r9c4] [r8c5=3 r8c6=3]
}
