// Compiled once for each name, so that images can share all their other objects.
const char implementation[] = IMPLEMENTATION;
