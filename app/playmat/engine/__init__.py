"""What any card game needs: decisions, events, zones and chance."""
