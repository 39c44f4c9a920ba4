"""The Pokémon Trading Card Game. Numbers such as P40 refer to docs/pokemon-rules.md."""

from playmat import compiled

__path__[:0] = compiled.folders_of(__name__)
