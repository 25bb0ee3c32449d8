package puzzlefile

// Deflate lets tests write f-puzzles strings as JSON.
var Deflate = deflate
