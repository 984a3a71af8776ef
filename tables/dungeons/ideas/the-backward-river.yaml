ideas:
  - name: The backward river
    tone: wondrous
    where: [sewer, tomb, cave, library]
    names: [Yesterwater, the Climbing Stream, Undoing]
    text: A river runs uphill here, from the sea to its spring, and makes younger whatever it wets. <founder> of <age> came to it very old.
    rule: A thread of the river crosses every room, climbing towards <goal>. A splash undoes the last hour, once a day for each thing. Wounds close, torches grow back, and that hour is forgotten. Each round of soaking takes a year from a creature, memories and all, or a century from a thing. It fails outside.
    tenants: [cultist, lizardfolk, undead, swimmer]
    folk:
      - Reading notes inked on their own arms, to learn why they are here
      - Going towards <there> on stilts, in oilskins
      - Minding a child in a grown fighter's armour
      - Dripping wet, and cheerfully setting out on a job that they have just failed at
    beasts:
      - Drinking, looking round in surprise, and drinking again
      - Old and battered above, and quite new where the water has reached
      - Wet through, and following its own trail the wrong way
    traces:
      - A drip gathers on the floor, and falls up to the roof.
      - A rusted sword lies half in the water. That half is bright and new.
      - Scratched here in one hand, five times over, YOU HAVE ALREADY TRIED DRINKING IT.
    clue: Cut above the waterline, AT THE SPRING, REACH IN WITH SOMETHING OLDER THAN THE HILLS.
    prize: a diamond that was the first raindrop
    goal:
      name: The spring
      draw: [1 pool centre]
      seen: The river pours up into a **pool**, and ends. A baby sleeps at the bottom in a ruler's robes, holding a diamond.
      text: The baby is <founder>. Diving for the diamond (<prize.worth>) takes three rounds, and thirty years from the diver. Wood and iron melt away, but tongs of stone or fossil last. A diver under thirty is thrown out as a child, and takes <damage 2d6>.
    pieces:
      ruins:
        - id: servants-bathed
          text: The servants bathed too, and forgot whom they served, and ran off to play.
          traces: [A steward's chain has been used as a skipping rope., Small wet footprints lead away from a heap of large clothes.]
      entrances:
        - {id: rising-fall, opening: water, text: "A stream leaves the valley, climbs the hillside, and leaps up into an opening. Dead leaves riding on it turn green as they go in."}
      dungeon-hooks:
        - {id: one-bad-year, text: "A woman went into <dungeon> to be rid of one bad year. Her husband has had a letter from her, in a child's writing."}
      tenancies:
        - name: The menders
          kind: band
          who: <tenants.who> (<tenants.room>) dip broken heirlooms for pay. Each has been splashed so often that they all believe that this is their first week.
          want: To finish one more job and go home. They have been here for thirty years.
          seat: Their leader, <tenants.leader>, talks of a baby daughter, and will not hear that she is grown. The band splashes anyone who upsets them, and starts the talk afresh.
          lair:
            name: Dipping shop
            draw: [1 trough centre, 1 shelves wall]
            seen: Baskets hang on cords over a **trough**, where the water runs up and out. In one, a smashed vase is drawing itself together.
            text: Each round of dipping undoes a century of damage. One pot was left in too long, and is a lump of wet clay.
            hides: On a dry shelf, far more than one week could have earned
          token:
            seen: A bundle of **letters** is wedged above the spray, in oilskin. The writing grows up from one to the next.
            text: They are from the leader's daughter. Read aloud in a dry place, they send the band home, leaving all that it cannot carry.
          traces: ["All over this wall, a tally of days reaches six and starts again.", A basket holds an acorn and a label that says OAK CHEST.]
          says: They can mend anything at <dungeon>, <here.way>, but get it in writing.
          fact: True. <tenants.who> will not remember you.
        - name: The oldest thing alive
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and has bathed away every wound for a thousand years. <tenants.who> (<tenants.room>) have nearly killed it four times.
          want: It wants to feed, and recalls nothing else. They want it caught on dry ground.
          rule: When half dead, it flees to its pool and comes back whole after a turn. It has then forgotten the party, and falls for the same trick again.
          seat: Their leader, <tenants.leader>, has listed everything that <other.who> does when surprised, which never varies. Anyone who studies the list has <term advantage> for one fight with it.
          other: It lies beside the water, and rolls in when hurt. Held under for six rounds, it comes out too small to harm anyone.
          lair:
            name: The wallow
            draw: [1 pool centre, 1 bones scattered]
            seen: Water climbs through a **pool** ringed with broken spears. Those that touch it have put out leaves.
            text: This pool works any number of times a day. Whoever is knocked in forgets why they are fighting.
            hides: On a dry ledge, except for some coins that slid in and are ore again
          token:
            draw: [1 boulder wall]
            seen: A round **stone** is propped over the place where the river comes in, with a wedge under it.
            text: Knocking out the wedge dams the stream to <other.room> for a day. That pool is dry after a turn.
          traces: [A trail of blood leads to the water and does not go on., The same ambush has been laid here several times.]
          says: My grandfather cut the head half off the thing in <dungeon>, <here.way>, and so did his.
          fact: True. <other.who> washes it off, and remembers neither of them.
      rooms:
        - name: The rising fall
          draw: [1 pool wall]
          seen: A **waterfall** pours from the floor to the roof. Dead flies go in at the bottom, and fly out at the top.
          text: Anything smaller than a cat that died within the hour is revived. The spray counts as a splash to anyone without a cloak.
          hides: Behind the fall, in oilskin
          folk: Holding a burnt-out torch in the spray
          beast: Snapping up the same fly again
        - name: The bathing steps
          draw: [1 pool centre]
          seen: '**Steps** go down into water that runs uphill. Crutches lie on the first, then a sword, then a rattle.'
          text: A slate reads, TO MYSELF. YOU WERE A JUDGE. YOUR MONEY IS UNDER THE SECOND STEP. There is <coins 45>.
          hides: Under the top step
          folk: Dipping one grey lock of hair
          beast: On the last dry step
        - name: The leafing table
          draw: [1 table centre]
          seen: A **table** stands with one leg in a climbing stream. That leg has bark and leaves, and the rest is worm-eaten.
          text: The dust on the plates, soaked for three rounds, is a hot dinner for four. One round more, and it is a live goose.
          hides: In the fork of the living leg
          folk: Carrying a plate to the water, counting aloud
          beast: Browsing on the leg
        - name: The burnt books
          draw: [1 shelves wall]
          seen: Shelves of **ashes** stand by a rill that runs up the wall. Where it has splashed them, there are scraps of white page.
          text: One book can be gathered. Soaked for two rounds, it maps this floor. After three it is blank, and after four, calfskin.
          hides: Behind the ashes, in a scorched box
          folk: Spooning ash into a sieve
          beast: Grey with ash, on a shelf
        - name: The stone bones
          draw: [1 great-bone wall]
          seen: A huge stone **skeleton** lies in the rock. A stream climbs over its tail, and the last inch is scaly, and twitches.
          text: The fossil is so old that the river barely affects it. Two ribs make tongs that last a day in the water.
          hides: Between the jaws
          folk: Tickling the tail with a straw
          beast: Lying in wait for the tail
        - name: The questioning seat
          draw: [1 bench wall]
          seen: A **seat** with straps stands under a bucket, which fills from a stream running up the wall. The bucket is marked IT NEVER HAPPENED.
          text: Captives were questioned here, then splashed to make them forget it. The bucket has a lid, and carries three splashes.
          hides: Under the seat
          folk: Asking a wet friend what day it is
          beast: Under the seat, clear of the drip
        - name: The unfalling statue
          draw: [1 statue centre]
          seen: Water creeps up through a heap of **marble**. The feet and knees of a statue have put themselves back together on top.
          text: Soaked for three rounds, it becomes a statue pointing to <goal>, with a gilt horn (<coins 40>). A fourth round leaves an uncarved block.
          hides: Under the pieces
          folk: Fitting a nose to an elbow
          beast: Denned among the pieces
        - name: The ferry
          draw: [1 boat centre]
          seen: A stone **punt** tugs uphill at its mooring. Where the rope dips in the stream, it has turned back into green flax.
          text: Oilskins for two lie in it, proof against any splash. The stone pole can reach safely into any of this water.
          hides: In the punt's locker
          folk: Bailing with a very long ladle
          beast: Dry, in the bottom of the punt
      specials:
        - name: The silt of years
          draw: [1 pool centre]
          seen: In a backwater lies grey **silt**, with faces and summer days flickering in it. A reed that touches it has withered.
          text: These are the years that were washed off. A mouthful ages the eater by one, and gives a stranger's memories of it, with a language, a trade or one secret of this floor. There are three mouthfuls. A handful thrown rots wood or rope.
        - name: The eddy
          draw: [1 well centre]
          seen: The river turns in a slow **whirlpool**. The party is reflected in it, walking backwards out of the room.
          text: Watching shows all that has happened here, in reverse, a day each round. Stirring it with a hand puts the whole party back where they stood an hour ago, as they then were. Only the stirrer remembers. It works once.
      traps:
        - name: The rain from below
          seen: Drops fall upwards from **holes** in the floor. Wet footprints wander in circles among them.
          text: A step sets off the spray. Anyone wetted forgets the last hour, with any spell learnt, and any map drawn in it goes blank.
          avoid: Lay a shield or cloak over the holes.
        - name: The mended snare
          seen: A heap of **rust** lies in the path, in the shape of jaws. A brimming gutter trembles beside it.
          text: A footfall slops water on the rust, which turns back into a mantrap. The next to pass must <save dex> or take <damage 1d6>.
          avoid: Sweep the rust aside while it is dry.
      dressing:
        - A trickle runs up the wall, and the stone beneath it looks new.
        - A frog swims up the stream, and is a tadpole by the far side.
        - Ripples run inwards on a puddle, and a pebble jumps out.
        - A dead stick has fallen in the climbing water, and is in blossom.
      dungeon-treasures:
        - {text: "a gold water clock that fills from the bottom (<coins 210>)", bulky: true}
        - a mint-new coin of a kingdom older than writing (<coins 120>)
