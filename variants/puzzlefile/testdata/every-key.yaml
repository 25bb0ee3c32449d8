---
name: Every key
size: 4
boxes: 2x2
grid: |
  1 . . .
  . . . .
  . . . .
  . . . .
marks:
  r1c2: [2, 4]
regions: |
  a a b b
  a a b b
  c c c c
  d d d d
rules: [disjoint]
all-given: [xv]
cages:
  - {sum: 7, cells: r1c3 r1c4}
  - {cells: r2c2 r3c2 r3c1}
sums:
  - {sum: 5, cells: r1c1 r2c3 r2c1}
little-killers:
  - {sum: 6, cells: r1c2 r2c3 r3c4}
groups:
  - r1c1 r2c2
even: r1c2 r1c4
odd: r1c3
minimum: r2c3
maximum: r2c2
row-indexers: r1c1
column-indexers: r1c2
box-indexers: r1c1
thermos:
  - r1c1 r1c2 r1c3
arrows:
  - r2c1 r1c1 r1c2
  - {circle: r1c1 r1c2, shaft: r2c2 r3c3 r4c1}
whispers:
  - r1c1 r2c1
  - {gap: 3, cells: r2c2 r2c3}
renbans:
  - r1c2 r1c3 r1c4
palindromes:
  - r2c2 r3c2 r3c3
between-lines:
  - r1c1 r1c2 r1c3
zippers:
  - r1c1 r2c1 r1c2
region-sum-lines:
  - r1c1 r1c2 r1c3
white-dots:
  - r1c1 r1c2
  - {difference: 2, cells: r1c4 r2c4}
black-dots:
  - r1c2 r2c2
  - {ratio: 3, cells: r1c3 r2c3}
v-pairs:
  - r1c2 r1c3
  - r2c2 r2c3
  - r3c2 r3c3
  - r4c2 r4c3
  - r2c1 r3c1
  - r2c2 r3c2
  - r2c3 r3c3
  - r2c4 r3c4
clones:
  - {cells: r1c1 r1c2, copy: r2c3 r2c4}
quadruples:
  - {digits: 1 4, cells: r2c2 r2c3 r3c2 r3c3}
sandwiches:
  - {sum: 5, line: r1}
skyscrapers:
  - {seen: 4, line: r4, from: right}
solution: |
  1 2 3 4
  3 4 1 2
  2 1 4 3
  4 3 2 1
solutions: 1
