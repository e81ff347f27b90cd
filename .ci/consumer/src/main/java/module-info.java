module example {
  requires io.github.boggle4j;
}
