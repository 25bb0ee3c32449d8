# Every rule that can be drawn. These are specimens, and need not have solutions.
name: Lines
grid: "....5...................7..........................3...........9................1"
thermos: [r1c1 r1c2 r2c3 r3c3, r1c1 r2c1 r3c1]
arrows:
  - r1c5 r2c5 r3c6 r3c7
  - {circle: r1c8 r1c9, shaft: r2c9 r3c9 r4c8}
whispers: [r5c1 r4c2 r5c3 r4c4, {cells: r9c1 r9c2 r9c3, gap: 4}]
renbans: [r4c4 r4c5 r5c6 r6c7]
palindromes: [r6c1 r7c1 r8c1 r8c2]
between-lines: [r9c5 r9c6 r9c7 r9c8]
zippers: [r5c9 r6c9 r7c9 r8c8 r7c7]
region-sum-lines: [r6c3 r7c3 r7c4 r7c5 r6c5]
---
name: Marks & “dots” <Ωμέγα, Судоку, Łódź>
rules: [anti-knight, anti-king, disjoint, no-doubles, no-xv, non-consecutive]
grid: "2...............................................................................1"
even: r1c1 r1c2
odd: r1c4 r1c5
minimum: r3c2
maximum: r3c7 r3c8
white-dots: [r5c1 r5c2, {cells: r6c1 r7c1, difference: 3}, r1c9 r9c1]
black-dots: [r5c2 r5c3, r5c1 r5c2, {cells: r6c2 r7c2, ratio: 3}]
x-pairs: [r5c5 r5c6]
v-pairs: [r5c6 r6c6]
quadruples:
  - {cells: r8c4 r8c5 r9c4 r9c5, digits: 1 2 3 4}
  - {cells: r7c7 r7c8 r8c7 r8c8, digits: 5 6}
marks: {r9c1: 1 2 3 4 5 6 7 8 9, r9c2: 2 5 7}
---
name: Areas
size: 9
rules: [main-diagonal]
cages:
  - {sum: 12, cells: r1c1 r1c2 r2c1}
  - {sum: 20, cells: r1c1 r2c1 r3c1 r3c2}
  - {cells: r1c4 r1c5}
  - {sum: 9, cells: r1c7 r2c8}
  - {sum: 40, cells: r4c1 r4c2 r4c3 r5c1 r5c3 r6c1 r6c2 r6c3}
sums: [{sum: 30, cells: r3c6 r3c7 r4c6 r4c7}]
groups: [r5c5 r5c6 r6c6 r7c7, r7c7 r8c8 r7c9]
clones: [{cells: r8c1 r8c2 r9c1, copy: r8c4 r8c5 r9c4}]
row-indexers: r1c9
column-indexers: r2c9
box-indexers: r3c9
---
name: Outside
size: 6
rules: [windoku]
sandwiches: [{sum: 5, line: r2}, {sum: 14, line: c3}]
skyscrapers: [{seen: 3, line: r2, from: left}, {seen: 2, line: c5, from: bottom}]
little-killers:
  - {sum: 21, cells: r1c1 r2c2 r3c3 r4c4 r5c5 r6c6}
  - {sum: 7, cells: r4c6 r5c5 r6c4}
---
name: Regions in pieces
size: 4
regions: |
  A A B B
  A C C B
  D C C B
  D D D A
