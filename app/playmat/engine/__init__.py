"""What any card game needs: decisions, events, zones and chance."""

from playmat import compiled

__path__[:0] = compiled.folders_of(__name__)
