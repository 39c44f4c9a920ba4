"""The Pokémon Trading Card Game. Numbers such as P40 refer to docs/pokemon-rules.md."""
