"""Twenty cards of the bundled decks, in German. The expected texts are model-written."""

from pathlib import Path

import pytest

from playmat.pokemon.card_text import full_text
from playmat.pokemon.catalogue import catalogue

TERA = "Tera: Erleidet auf der Bank keinen Schaden durch Attacken.\n"
GERMAN = {
    "Ultra Ball MEG 131": (
        "Als Kosten: Lege 2 Karten aus deiner Hand ab. Dann nimm ein Pokémon aus deinem Deck auf "
        "deine Hand."
    ),
    "Night Stretcher SFA 61": (
        "Nimm ein Pokémon oder eine Basis-Energiekarte aus deinem Ablagestapel auf deine Hand."
    ),
    "Buddy-Buddy Poffin TEF 144": (
        "Lege bis zu 2 Basis-Pokémon mit höchstens 70 KP aus deinem Deck auf deine Bank."
    ),
    "Boss's Orders MEG 114": (
        "Hole eines der Pokémon auf der Bank deines Gegners in die Aktive Position."
    ),
    "Dawn PFL 87": (
        "Nimm ein Basis-Pokémon, ein Phase-1-Pokémon und ein Phase-2-Pokémon aus deinem Deck auf "
        "deine Hand."
    ),
    "Secret Box TWM 163": (
        "Als Kosten: Lege 3 Karten aus deiner Hand ab. Dann nimm ein Item, eine Ausrüstung, einen "
        "Unterstützer und ein Stadion aus deinem Deck auf deine Hand."
    ),
    "Lillie's Determination MEG 119": (
        "Mische deine Hand in dein Deck. Wenn es genau 6 übrige Preiskarten bei dir gibt, zieh 8 "
        "Karten. Andernfalls zieh 6 Karten."
    ),
    "Crushing Hammer SVI 168": (
        "Wirf eine Münze. Bei Kopf verliert eines der Pokémon deines Gegners 1 Energie an den "
        "Ablagestapel."
    ),
    "Potion POR 83": "Heile eines deiner Pokémon um 30.",
    "Handheld Fan TWM 150": (
        "Wenn eine Attacke deines Gegners den Träger in der Aktiven Position trifft, auch bei "
        "einem K. o.: Verschiebe 1 Energie von dem Angreifer auf eines der Pokémon auf der Bank "
        "deines Gegners."
    ),
    "Dragapult ex TWM 130": (
        f"{TERA}Jet Headbutt [C] 70\n"
        "Phantom Dive [RP] 200: Dann verteile 6 Schadensmarken beliebig auf die Pokémon auf der "
        "Bank deines Gegners."
    ),
    "Drakloak TWM 129": (
        "Fähigkeit Recon Directive: Einmal pro Zug: Nimm eine Karte aus den obersten 2 Karten "
        "deines Decks auf deine Hand. Der Rest kommt unter dein Deck.\n"
        "Dragon Headbutt [RP] 70"
    ),
    "Munkidori TWM 95": (
        "Fähigkeit Adrena-Brain: Einmal pro Zug: Verschiebe bis zu 3 Schadensmarken von einem "
        "deiner Pokémon auf eines der Pokémon deines Gegners. Nur wenn dieses Pokémon "
        "Finsternis-Energie hat.\n"
        "Mind Bend [PC] 60: Dann wird das Aktive Pokémon deines Gegners verwirrt."
    ),
    "Fezandipiti ex SFA 38": (
        "Fähigkeit Flip the Script: Einmal pro Zug: Zieh 3 Karten. Nur wenn im letzten Zug deines "
        "Gegners ein Pokémon von dir kampfunfähig wurde. Nur eine Fähigkeit Flip the Script pro "
        "Zug.\n"
        "Cruel Arrow [CCC]: Füge einem der Pokémon deines Gegners 100 Schadenspunkte zu."
    ),
    "Teal Mask Ogerpon ex TWM 25": (
        f"{TERA}Fähigkeit Teal Dance: Einmal pro Zug: Lege eine Basis-Pflanzen-Energie aus deiner "
        "Hand an dieses Pokémon an. Wenn du das tust, zieh eine Karte.\n"
        "Myriad Leaf Shower [GGG] 30+: Verursacht 30 Schadenspunkte mehr für jede Energie an den "
        "beiden Aktiven Pokémon."
    ),
    "Dusknoir SFA 20": (
        "Fähigkeit Cursed Blast: Einmal pro Zug: Eines der Pokémon deines Gegners erhält 13 "
        "Schadensmarken. Mache dieses Pokémon kampfunfähig.\n"
        "Shadow Bind [PPC] 150: Dann gilt: Im nächsten Zug deines Gegners kann sich das jetzt "
        "Aktive Pokémon deines Gegners nicht zurückziehen."
    ),
    "Meganium MEG 10": (
        "Fähigkeit Wild Growth: Jede Basis-Pflanzen-Energie an deinen Pokémon zählt als 2 "
        "Pflanzen-Energien. Mehrere Exemplare wirken nur einmal.\n"
        "Solar Beam [GGCC] 140"
    ),
    "Alakazam MEG 56": (
        "Fähigkeit Psychic Draw: Wenn du aus deiner Hand zu diesem Pokémon entwickelst: Wenn du "
        "möchtest, zieh 3 Karten.\n"
        "Powerful Hand [P]: Das Aktive Pokémon deines Gegners erhält 2 Schadensmarken für jede "
        "Karte in deiner Hand."
    ),
    "Budew PRE 4": (
        "Itchy Pollen [-] 10: Dann gilt: Im nächsten Zug deines Gegners kann dein Gegner keine "
        "Items spielen."
    ),
    "Raichu ASC 56": (
        "Quick Blow [L] 20+: Wirf eine Münze. Verursacht 50 Schadenspunkte mehr, wenn sie Kopf "
        "zeigt.\n"
        "Strong Volt [LLC] 150: Dann verliert dieses Pokémon 1 Elektro-Energie an den Ablagestapel."
    ),
}


@pytest.mark.parametrize("card", GERMAN)
def test_a_card_reads_as_german(card, speak):
    speak(Path(__file__).with_name("de.po").read_text("utf-8"))
    assert full_text(catalogue().find(card).card) == GERMAN[card]
