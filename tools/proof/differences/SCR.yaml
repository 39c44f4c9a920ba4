- card: SCR 131
  part: text
  printed: [5, 5 (2 times), discard, not, up to]
  reason: A Bench that shrinks is cut down by the rules, the Stadium's owner first (P55).
- card: SCR 101
  part: "Emergency Rotation"
  printed: ["once"]
  reason: The card leaves the hand, so it can be done only once.
- card: SCR 142
  part: "text"
  printed: ["every type"]
  reason: Ours says that the Energy left out is whichever is lacking.
- card: SCR 67
  part: "Time to Chow Down"
  generated: [for each]
  reason: Ours goes through the Pokémon one by one, so that only a healed one loses its Energy.
- card: SCR 76
  part: "Wide Wall"
  printed: [their hand]
  reason: A Supporter is only ever played from the hand; one that an attack copies counts as the attack.
- card: SCR 104
  part: "Reforged Axe"
  printed: [before damage]
  reason: The discard is in `first`, and ours puts it ahead of the condition that depends on it.
- card: SCR 128
  part: "Unified Beatdown"
  printed: [cannot attack]
  generated: [not]
  reason: Ours gives the condition under which the attack can be chosen, and not its opposite.
