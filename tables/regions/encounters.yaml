activities:
  - {id: resting-watch-kept, text: "Resting, with no watch kept", tone: plain}
  - id: searching-ground-something
    tone: plain
    text: Searching the ground for something dropped
  - id: heading-home-slowly
    tone: plain
    text: Heading home, slowly, with a fresh wound
  - {id: lying-wait-something, text: Lying in wait for something else, tone: plain}
  - id: backing-away-something
    tone: plain
    text: Backing away from something out of sight
  - {id: worrying-dead-travellers, text: Worrying at a dead traveller's pack, tone: plain}
  - {id: retracing-partys-own, text: Retracing the party's own trail, tone: plain}
  - {id: going-round-bounds, text: Going round the bounds of a territory, tone: plain}
  - {text: "Keeping very still, listening", tone: plain}
  - {id: dragging-carcass-keeps, text: Dragging a carcass that keeps snagging, tone: plain}
  - {id: tangled-remains-net, text: Tangled in the remains of a net, tone: plain}
  - {id: fleeing-mood-go, text: "Fleeing, and in no mood to go round", tone: plain}
  - id: circling-dropped-lantern
    tone: plain
    text: Circling a dropped lantern, still alight
  - id: making-place-settle
    tone: plain
    text: Making a place to settle
clues:
  - id: old-tracks-too
    tone: plain
    text: Old tracks, too scuffed to read, all going one way
  - id: dropped-pack-torn
    tone: plain
    text: A dropped pack, torn open and picked over
  - id: patch-pressed-flat
    tone: plain
    text: A patch pressed flat where something rested
  - {id: snapped-spear-point, text: "A snapped spear, its point missing", tone: plain}
  - {id: scrapes-stone-days, text: "Scrapes on a stone, days old", tone: plain}
  - id: chalked-warning-broken
    tone: plain
    text: A chalked warning, broken off after two letters
  - id: sprung-snare-dragged
    tone: plain
    text: A sprung snare, dragged some way and abandoned
  - id: bootprints-walk-stop
    tone: plain
    text: Bootprints that walk, then stop, then run
  - id: dried-smear-blood
    tone: plain
    text: A dried smear of blood with grit stuck in it
  - id: arrows-ground-badly
    tone: plain
    text: Three arrows in the ground, shot in haste
  - {id: narrow-trail-worn, text: "A narrow trail, worn by regular use", tone: plain}
  - {id: stones-overturned-after, text: "Stones overturned, one after another", tone: plain}
  - {id: cold-camp-left, text: "A cold camp, left without packing", tone: plain}
  - id: small-carcass-trodden
    tone: plain
    text: A small carcass, trodden on and not eaten
fresh-clues:
  - {text: "A pebble, still rolling", tone: plain}
  - id: small-creatures-hurrying
    tone: plain
    text: Small creatures hurrying past, all one way
  - {id: sudden-hush-spreading, text: "A sudden hush, spreading nearer", tone: plain}
  - {id: new-smell-strong, text: "A new smell, strong and close", tone: plain}
  - id: dust-hanging-where
    tone: plain
    text: Dust hanging where something has just passed
  - {id: fresh-marks-top, text: Fresh marks on top of the party's own, tone: plain}
  - {id: blood-still-wet, text: "Blood, still wet, in a dotted line", tone: plain}
  - {id: scrape-pause-another, text: "A scrape, a pause, and another scrape", tone: plain}
  - id: shape-edge-sight
    tone: plain
    text: A shape at the edge of sight, gone when faced
  - {id: dropped-torch-still, text: "A dropped torch, still smoking", tone: plain}
  - id: noise-stops-whenever
    tone: plain
    text: A noise that stops whenever the party does
  - {id: cobweb-just-broken, text: "A cobweb, just broken, drifting loose", tone: plain}
  - id: overturned-stone-underside
    tone: plain
    text: An overturned stone, its underside still dark
  - id: something-heavy-being
    tone: plain
    text: Something heavy being shifted, not far off
