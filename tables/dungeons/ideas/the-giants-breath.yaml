ideas:
  - name: The giant's breath
    tone: wondrous
    where: [cave, mine, forge]
    names: [the Long Breath, Sleeper's Hollow, the Bellows]
    text: A giant lay down here before there were hills. <founder> of <age> dug in beside him, to put his breath to work.
    rule: For one turn a cold wind blows in towards <goal>, and for the next a warm one blows out. Sound, scent, smoke and arrows go only downwind, so anyone upwind can be surprised. A spread cloak carries a leap thirty feet downwind. Between breaths comes one round of calm.
    tenants: [kobold, dwarf, goblin, flier]
    folk:
      - Crouched with their cloaks gathered, waiting for the wind to turn
      - Sailing a loaded sledge towards <there> under a blanket
      - Shouting a question downwind, and sitting down to wait for the answer
      - Creeping along behind a feather on a thread
    beasts:
      - Facing into the wind, and turning about when it does
      - Tumbling past in a cloud of dead leaves
      - Flat to the floor, rising and sinking in time with the sleeper
    traces:
      - One leaf blows across the floor, and a turn later blows back.
      - Every spike of rock has frost on one side and dew on the other.
      - A tally of breaths covers one wall. They have lately been getting shorter.
    clue: Scratched by a shaking hand, GO TO HIM AS HE BREATHES OUT. HE CANNOT SMELL YOU THEN.
    prize: a lump of amber from the giant's eye
    goal:
      name: The face
      draw: [1 head far-wall]
      seen: One wall is a sleeping **face**, with ferns in the eyebrows. A lump of amber glows in the corner of one eye.
      text: The amber (<prize.worth>) takes eight minutes to work loose. Anyone on the face when he breathes in is smelt, and he sneezes. All here must <save str> or be blown through two rooms, for <damage 2d6>.
    pieces:
      ruins:
        - id: turned-over
          text: One night he turned over, and the work stopped.
          traces: [A pick is pressed into the rock like a flower in a book., The floor has been rucked up in folds like a bedsheet.]
      entrances:
        - {id: bowing-grass, opening: cave, text: "For a hundred yards the grass bows towards a cave mouth. After ten minutes it stands up, and bows the other way."}
      dungeon-hooks:
        - {id: lullaby, text: "One family has sung into this hill every night for nine generations. The last has lost her voice, and begs someone to sing in <goal>."}
      tenancies:
        - name: The wind-baggers
          kind: band
          who: <tenants.who> (<tenants.room>) catch the giant's breath in hides, and sell it to becalmed ships. Their hammering has made him restless.
          want: To bag one sneeze, which would drive a fleet. They need someone light to carry the feather.
          seat: Their leader, <tenants.leader>, speaks only on the outward breath, and thinks it rude to do otherwise. Any guest who keeps the custom is given a bag of wind.
          lair:
            name: Bag loft
            draw: [1 sacks wall, 1 fire centre]
            seen: Swollen **oxhides** jostle against the roof on their tethers. Each is snoring faintly.
            text: Untied, one blows a gale for three rounds, whichever way it is pointed.
            hides: Hung under the highest hide, whose tether has been cut
          token:
            seen: A grey **feather** as long as an oar is pinned down with stones, and strains to be off.
            text: Put up the giant's nose, it brings the great sneeze, which empties every room of all that is not tied down. <tenants.who> would trade their hoard for it.
          traces: [A burst hide flaps on a spike., "Someone has driven a ring into the floor, and tested it hard."]
          says: You can buy a fair wind at <dungeon>, <here.way>.
          fact: True. It smells of sleep, and the crew yawn all the way.
        - name: Always downwind
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, hush hound]
          who: <other.a> dens in <other.room>, and hunts up the wind. <tenants.who> (<tenants.room>) have lost five of their number, each from behind.
          want: It wants whatever it has smelt. They want to come at it just once unannounced.
          rule: It moves two rooms a turn, always into the wind, towards the strongest scent. When the wind turns it loses that trail, lies still for a turn, and can be surprised.
          seat: Their leader, <tenants.leader>, has everyone sit facing downwind, and change sides each turn. They will lend six spears to anyone who brings the blanket in <token>.
          other: It rests where every draught crosses, and knows the party by smell already. Pepper or smoke let go upwind gives it <term disadvantage> for a turn.
          lair:
            name: Where the draughts cross
            draw: [1 nest centre]
            seen: The wind goes round and round here. It has spun hair, leaves and rags into a **nest** as smooth as a bowl.
            text: Whoever lies in it can smell who is in every room upwind.
            hides: Felted into the wall of the nest
          token:
            seen: A **blanket** of grey hair, each strand as thick as twine, hangs without stirring in the wind.
            text: It was woven from the giant's beard. Up to four people under it smell only of him, and <other.who> walks past them.
          traces: [Tracks lead into the wind and end in a hollow where something lay waiting., A sweaty shirt has been staked out as a lure.]
          says: In <dungeon>, <here.way>, never walk with the wind at your back.
          fact: Good advice. It carries your scent ahead to <other.who>.
      rooms:
        - name: The hand
          draw: [1 great-bone centre]
          seen: Four **fingers** as thick as oaks rise through the floor. They open as the wind blows in, and close as it blows out.
          text: A pick of fine steel (<coins 30>) lies in the palm. Whoever is caught there takes <damage 1d6>, and is held a turn.
          hides: Under a fingernail
          folk: Dozing against the warm thumb
          beast: In the crook of the little finger
        - name: The sail wagon
          draw: [1 cart centre]
          seen: A **wagon** with a mast strains at its rope. The sail empties, hangs for a moment, and fills from the other side.
          text: Cast off, it carries four people downwind faster than anything can run. Whatever it hits takes <damage 2d6>, and wrecks it.
          hides: Among the ballast stones
          folk: Patching the sail
          beast: Under the wagon, out of the wind
        - name: The ear
          draw: [1 centrepiece wall]
          seen: An **ear** twice a man's height stands out of the rock. Fleeces have been packed into it, and most have fallen out.
          text: A lullaby sung here makes each breath last three turns, for an hour. A shout makes the wind turn at once.
          hides: Behind the last fleece
          folk: Stuffing a fleece back in, on tiptoe
          beast: Bedded in the fallen wool
        - name: The beard
          draw: [1 roots wall]
          seen: Grey **hair** as thick as twine pours from a crack. It streams one way on the wind, sinks, and streams the other.
          text: Fifty feet of it will bear a horse. Cutting is safe. Plucking brings a snort that puts out every flame on this floor.
          hides: Knotted into a tangle
          folk: Combing it with a hay rake
          beast: Deep in the hair
        - name: The unworked bellows
          draw: [1 forge wall]
          seen: A **hearth** has a great horn in place of bellows. Its coals dim on the cold wind, and roar on the warm.
          text: On the outward breath it melts iron in a round. Anything that smokes here is carried to every room downwind.
          hides: Down the horn, on a chain
          folk: Holding tongs ready for the warm wind
          beast: Basking, and backing off at each roar
        - name: The breastbone
          draw: [1 dais centre]
          seen: A mossy **mound** swells almost to the roof as the wind blows in, then sinks. Once a minute it thuds.
          text: It is the giant's chest, and lifts riders to a garnet in the roof (<coins 45>). Anyone standing upright is crushed, for <damage 1d6>.
          hides: In a crack of the roof, over the mound
          folk: Counting heartbeats, with an ear to the moss
          beast: Riding up and down on the moss
        - name: The listening place
          draw: [1 bench wall]
          seen: Two **seats** stand back to back, one for each way that the wind blows. Scraps of distant talk gust past.
          text: Whoever sits facing the wind hears all that is said for three rooms upwind, and cannot be heard there.
          hides: In the crack between the seats
          folk: Changing seats as the wind turns
          beast: Between the seats, with its head cocked
        - name: The cloak school
          draw: [1 rack wall]
          seen: Ribbed leather **cloaks** lift from their pegs at each gust. Footprints run halfway across the floor, and stop.
          text: Two are sound. A wearer flies the length of any room downwind, but drops in the calm, for <damage 1d6>.
          hides: Sewn in a hem, as ballast
          folk: Hopping, with arms spread
          beast: Worrying a cloak that will not lie still
      specials:
        - name: The dream fog
          draw: [1 pool centre]
          seen: The warm breath settles in a hollow as **fog**. Tiny mountains stand in it, new and sharp, with someone walking among them.
          text: Whoever breathes it sleeps a turn, and sees this country before it was buried. They wake knowing the way to one hidden thing on this floor, and an inch taller. On a second visit, <save wis> or sleep a week.
        - name: The stone flute
          draw: [1 pillar centre]
          seen: A hollow **column** hums in the wind, with three finger holes as big as plates. The giant's breathing keeps time with it.
          text: Stopping the low hole stills the wind. The middle keeps it blowing the same way. The high doubles the wind, and nobody can walk against it. After three turns of any, the giant coughs, for <damage 1d4> to all here.
      traps:
        - name: The gulp
          draw: [1 pit wall]
          seen: Scratches converge on a polished **hole** by the <wall>. The cold wind whistles down it.
          text: On the inward breath, anyone passing must <save str> or be sucked in to the waist, for <damage 1d6>, and lose what they hold.
          avoid: Pass on the warm wind, or plug it with a shield.
        - name: The flint drift
          seen: A **drift** of flint flakes lies against one wall. The opposite wall is scoured bright.
          text: Just after each calm the whole drift flies across the room. Anyone upright takes <damage 1d6>, unless they can <save dex>.
          avoid: Lie flat when the wind drops, or wet the drift.
      dressing:
        - Rags tied to pegs all point one way, droop, and point the other.
        - A snore comes through the rock, so low that it is only felt.
        - A patch of wall is warm, and has pores.
        - An eyelash lies here, as long and curved as a scythe.
      dungeon-treasures:
        - {text: "a gold weathercock that turns a round before the wind does (<coins 140>)", bulky: true}
        - {text: "a paring of the giant's thumbnail, carved as a shield (<coins 210>)", bulky: true}
