- card: MEG 20
  part: "Supernatural Shapeshifter"
  printed: ["copy"]
  reason: Ours says that the effect is carried out, within the attack.
- card: MEG 34
  part: "Riptide"
  generated: ["all"]
  reason: The cards that were counted are all of that kind in the pile.
- card: MEG 80
  part: "Shadowy Side Kick"
  generated: ["by attack damage"]
  reason: Both texts ask for a Knock Out by this attack's damage, in a different word order.
- card: MEG 87
  part: "Spiteful Swirl"
  generated: ["one of"]
  reason: The one of your Pokémon that is in the Active Spot is your Active Pokémon.
- card: MEG 92
  part: "Miraculous Paint"
  printed: ["Special Condition"]
  generated: ["asleep", "burned", "confused", "paralyzed", "poisoned"]
  reason: Ours lists the five Special Conditions to choose from.
- card: MEG 101
  part: "Lustrous Assist"
  generated: ["one of"]
  reason: A player may have several Mega Latias ex, and any of them sets it off.
- card: MEG 128
  part: "text"
  printed: ["Evolution", "any number"]
  reason: A Pokémon has two Evolution cards at most, so ours takes one and offers the second.
