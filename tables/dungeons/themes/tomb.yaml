themes:
  - name: tomb
    tone: plain
    also: [crypt, barrow, catacomb, ossuary]
    caves: 10
    plan: processional
    tenants: [undead, bandit, cultist, giant rat]
    kindred: [temple, palace, library, cave]
    plain-rooms: [Burial gallery, Side vault, Family niche, Unused vault, Bearers' passage, Lesser crypt]

builders:
  - name: The light sleeper
    tone: wry
    needs: [tomb]
    names: [the Wakeful Vault, the House of Felt, Tiptoe Barrow]
    text: <founder>, a ruler of <age> who had not slept in thirty years, built this tomb to be perfectly quiet.
    traces:
      - A carved courtier holds one finger to his lips and his shoes in his hand.
      - Rags of grey felt are still glued to the floor.
      - A painting shows a cockerel being led to the scaffold.
    clue: A notice in three scripts forbids coughing, on pain of death.
    prize: a pillow sewn with nine hundred pearls
    goal:
      name: The bedchamber
      draw: [1 bed far-wall]
      seen: <founder> lies on a jet **bed**, wax in both ears, smiling. The pillow glimmers.
      text: >-
        The pillow (<prize.worth>) slides out safely if something as soft slides in. At any word above a whisper
        the corpse screams for a turn, raising the alarm, and all here must <save wis> or be unable to sleep for three nights.
  - name: The seven spouses
    tone: wry
    needs: [tomb]
    names: [the Sevenfold Bed, the Vault of the Betrothed, the Last Wedding]
    text: <founder> married seven fortunes, buried seven spouses here, and moved in last of all.
    traces:
      - A wedding is painted here. One of the two faces has been repainted six times.
      - Stone garlands loop overhead, and every flower in them is poisonous.
      - Rice crunches underfoot, grey with age.
    clue: Someone has scratched DO NOT TAKE THE CUP FROM THAT HAND.
    prize: a two-handled wedding cup of red gold
    goal:
      name: The top table
      draw: [1 table far-wall]
      seen: Eight corpses sit along a **table** in wedding clothes. The one in the middle offers a golden cup.
      text: >-
        Whoever takes the cup (<prize.worth>) from <founder.first> is married, and loses 1 <term hp> each dawn until a priest
        annuls it. Pushed along to any of the seven spouses, it is thrown on the floor, and is anyone's.
  - name: The horse
    tone: wry
    needs: [tomb]
    names: [the Charger's Rest, the Stable Under the Hill, Fetlock Barrow]
    text: <founder>, a general of <age>, spent a province's taxes burying a horse here, with its entire staff.
    traces:
      - A frieze shows ambassadors bowing to a horse, which is eating their gifts.
      - Hoofprints are inlaid in the floor in green stone.
      - An epitaph for a groom reads HE CAME AT HER FROM THE RIGHT.
    clue: A painted general offers an apple, flat-palmed, from the left side.
    prize: a war bridle set with emeralds
    goal:
      name: The last stall
      draw: [1 dais centre, 1 beast on]
      seen: A stuffed grey **mare** stands on a dais, ears back, in a bridle that throws green sparks.
      text: >-
        She lowers her head and gives up the bridle (<prize.worth>) to anyone who comes from her left with food.
        Others must <save dex> or be kicked across the room for <damage 2d6>.
  - name: The burial club
    tone: wry
    needs: [tomb]
    names: [the Subscribers' Vault, the Paupers' Palace, the Mutual Crypt]
    text: <founder> talked four thousand porters and laundresses into sharing one royal tomb, each to lie in state for a day.
    traces:
      - A rota of names runs round the walls, with a date beside each.
      - A carved king has the forearms of a washerwoman.
      - Thousands of thumbprints are pressed into a band of clay.
    clue: The motto EVERYONE GETS A TURN is cut here, and rubbed bright by hands.
    prize: a crown with an adjustable band
    goal:
      name: The lying-in-state
      draw: [1 throne far-wall]
      seen: A small skeleton in an apron sits on a **throne**, wearing a crown. Another lies at its feet, holding a ticket.
      text: >-
        Seat the one with the ticket, and a turn later the crown (<prize.worth>) rolls free, the rota finished.
        Snatch it, and every bone in the tomb drums for a turn, raising the alarm, and the thief has <term disadvantage> on saves until the crown is sold.
  - name: The household
    tone: grim
    needs: [tomb]
    names: [the Full Household, the Vault of the Attendants, Thirst Barrow]
    text: <founder> would not go into the dark unattended, and had sixty living servants sealed in with the corpse.
    traces:
      - The wall has been licked smooth where a little damp comes through.
      - A skeleton in livery lies with its fingers worn to the second joint.
      - Days are tallied here in many hands, and then in one.
    clue: A maid has scratched WE MAY NOT LEAVE UNTIL WE ARE DISMISSED.
    prize: a steward's staff of ivory and gold
    goal:
      name: The presence
      draw: [1 throne far-wall, 2 bones scattered]
      seen: <founder> sits on a **throne**, with a staff across the knees. Dried servants kneel all round, their hands held out.
      text: >-
        Whoever lifts the staff (<prize.worth>) and says "You may go" sees them fall to dust. Otherwise they cling to its
        bearer, who must <save str> or take <damage 1d6> each round until it is dropped or the words are said.
  - name: The substitutes
    tone: grim
    needs: [tomb]
    names: [the Vault of the Namesakes, the Borrowed Graves, Cheat Barrow]
    text: Each time Death came for <founder>, a stranger was given that name and buried here. It worked thirty times.
    traces:
      - One name is cut on slab after slab, with dates that span three centuries.
      - A ploughman's skeleton wears a velvet robe, pinned to fit.
      - THAT IS NOT MY NAME is scratched on the inside of a fallen lid.
    clue: A carving shows Death passing a crowned man, and reading the ring on a beggar's hand.
    prize: a name ring set with a black diamond
    goal:
      name: The last namesake
      draw: [1 sarcophagus centre]
      seen: A shrunken **corpse** leans from a sarcophagus, holding out a ring. A tall shadow stands on the wall, with nothing to cast it.
      text: >-
        Whoever takes the ring (<prize.worth>) from the outstretched hand is touched by the shadow, and must <save con> or take
        <damage 2d6>. Put first on the corpse's own finger, it brings the shadow there, and falls free among ashes.
  - name: The tears
    tone: wondrous
    needs: [tomb]
    names: [the Weeping Vault, the House of Sweet Water, Wellspring Barrow]
    text: When <founder> died, the stone of the country wept, and <age> built this tomb where the tears ran together.
    traces:
      - A bead of water swells in the eye of every carved face, and falls.
      - A thread of sweet water crosses the floor, running uphill.
      - White flowers grow from the wet stone, and have never seen the sun.
    clue: In a carving, the waters stand aside for a mourner with a wet face.
    prize: a pearl grown from a country's tears
    goal:
      name: The meeting of the waters
      draw: [1 pool centre]
      seen: <founder> lies unchanged at the bottom of a clear **pool**. A pearl as big as an apple rests in the folded hands.
      text: >-
        The water parts for anyone whose face is wet with tears, and the hands give up the pearl (<prize.worth>).
        Anyone else who enters feels the whole grief at once, and must <save wis> or sink, taking <damage 1d6> a round until pulled out.
  - name: The swallows
    tone: wondrous
    needs: [tomb]
    names: [the Winter Roost, the Vault of Swallows, the Feathered Grave]
    text: <founder> once sheltered all the swallows from a frost, and they built this tomb, a beakful at a time.
    traces:
      - Close to, the wall is made of countless pellets of clay, each marked by a beak.
      - Blue feathers are laid along a ledge, overlapping like tiles.
      - Seeds from countries far to the south are pressed into the wall in spirals.
    clue: Small clay figures show a woman warming a bird with her breath.
    prize: a mantle woven with sapphires and feathers
    goal:
      name: The great nest
      draw: [1 nest centre]
      seen: <founder> lies in a clay **nest**, under a glittering mantle. Hundreds of swallows cling to it, cold and still as stones.
      text: >-
        Breathed on, the swallows wake, lift the mantle (<prize.worth>) on to the breather's shoulders, and fly out.
        If it is pulled, they rise in a storm that kills every flame, and all here must <save dex> or take <damage 1d6>.

ruins:
  - name: The heirs
    tone: wry
    needs: [tomb]
    text: The heirs broke in to look for a later will, met each other, and fought to the last cousin.
    traces:
      - A skeleton in good boots has a silver paperknife between its ribs.
      - Every hollow-sounding spot has been holed with a pick.
      - A family tree is chalked here, with most of the names struck through.
      - Two dead lawyers still grip opposite ends of one scroll.
  - name: Stipend stopped
    tone: grim
    needs: [tomb]
    text: When their wages stopped, the keepers sold the dead by the pound to apothecaries.
    traces: ['Prices for heads, hands and sweepings are chalked at eye level.', A bonesaw has been left in a half-cut thigh., 'Empty wrappings lie in a drift, slit from chin to toe.', 'Brown dust fills a row of paper packets, each marked with a family name.']
  - name: The dead set out
    tone: wondrous
    needs: [tomb]
    text: One night of falling stars, many of its dead rose and walked west, and the keepers followed them.
    traces:
      - A shroud lies neatly folded, with two coins on top.
      - Bare footprints, all going one way, shine faintly in the dust.
      - A keeper's keys and shoes have been set down side by side.
      - A funeral wreath has taken root where it was dropped, and is green.

entrances:
  - {id: stone-mourners-flank, tone: plain, opening: door, needs: [tomb], text: 'Two stone mourners flank a sunken door. Rain or sand has worn their faces away, and left the hands.'}
  - {id: avenue-headless-statues, tone: plain, opening: arch, needs: [tomb], text: 'An avenue of headless statues ends at a slab, levered aside and propped on a crowbar that has bent.'}
  - {id: stone-house-windows, tone: plain, opening: stair, needs: [tomb], text: 'A stone house with no windows has sunk to its eaves. The way in is by the chimney, which has steps.'}
  - {id: long-mound-split, tone: wondrous, opening: arch, needs: [tomb], where: [open, wooded], never: [dry], text: A long mound is split by a doorway of three grey stones. The grass on top grows in the shape of a sleeper.}
  - {id: palace-front-carved, tone: plain, opening: door, needs: [tomb], where: [high, dry], text: 'A palace front is carved on a cliff, forty feet high. Of its nine doors, the smallest is real.'}

back-ways:
  - {id: robbers-shaft-false, tone: plain, opening: shaft, needs: [tomb], text: 'a robbers'' shaft under a false grave, its rope still sound'}
  - {id: souls-door-stone, tone: plain, opening: crawl, needs: [tomb], text: 'the soul''s door, a stone flap two feet square that faces the sunrise'}
  - {id: crawl-masons-left, tone: grim, opening: crawl, needs: [tomb], text: 'the crawl by which the masons left, who were meant to stay'}

rooms:
  - name: Mourners' porch
    tone: plain
    needs: [tomb, built, entrance]
    seen: Black **veils** hang from a row of pegs, and stir in the draught from outside.
    text: Five are whole. The mindless dead ignore a veiled person for one round.
    hides: Bundled in the last veil
    folk: Keeping watch from behind a veil
    beast: Half buried in fallen veils
  - name: Bearers' halt
    tone: plain
    needs: [tomb, built, entrance]
    draw: [1 bench wall]
    seen: A shoulder-high **ledge** for resting coffins runs along the <drawn.wall>. Pipe burns dot its edge.
    text: Two carrying poles lie beneath it, each eight feet long and sound.
    hides: Pushed to the back of the ledge
    folk: Lying along the ledge, facing the daylight
    beast: Under the ledge, out of the light
  - name: Washing room
    tone: plain
    needs: [tomb, built]
    draw: [1 table centre]
    seen: A stone **slab** tilts towards a drain. Sponges have dried to the size of walnuts.
    text: Its drain holds sixty years of hair, and three wedding rings (<coins 15> each).
    hides: Down the drain, on a wire
    folk: Washing a wound at the slab
    beast: Scraping at the drain
  - name: Jar store
    tone: plain
    needs: [tomb, built]
    draw: [1 shelves wall]
    seen: Dog-headed **jars** fill shelves on the <drawn.wall>, each sealed with resin.
    text: One holds only cedar oil, enough to fill a lantern twice.
    hides: In the one jar that faces the wall
    folk: Opening jars and sniffing them
    beast: Among broken jars on the floor
  - name: Hall of ancestors
    tone: wry
    needs: [tomb, built, large]
    draw: [1d3+3 statue rows]
    seen: <drawn.count> **statues** face each other in order of birth. The family chin grows with each generation.
    text: The last is loose on its plinth. Two people can topple it on a pursuer for <damage 2d6>.
    hides: In the hollow plinth of the eldest
    folk: Throwing knives at the largest chin
    beast: Motionless between two statues
  - name: Funeral feast
    tone: wry
    needs: [tomb, built]
    never: [small]
    draw: [1 table centre]
    seen: A table is laid with a **banquet** of painted clay. One loaf has a tooth stuck in it.
    text: The clay goose would fool anything hungry at ten feet, for a round.
    hides: Inside the clay goose
    folk: Eating real food off the clay plates
    beast: Under the table
  - name: Servants' niches
    tone: plain
    needs: [tomb, built]
    seen: Skeletons stand in narrow **niches**, each wired to the tool of its trade.
    text: A broom, a ladle, shears and a ten-foot lamp pole are still fit for use.
    hides: In the cook's stockpot
    folk: Untwisting the wire from a skeleton's hand
    beast: Wedged into an empty niche
  - name: Coffin shop
    tone: plain
    needs: [tomb, built]
    draw: [1d2+1 coffin wall]
    seen: <drawn.count> unfinished **coffins** lean on the <drawn.wall>, ankle deep in shavings.
    text: One is pitched inside and out, and would float a person. The shavings catch fire at a spark.
    hides: Under the shavings
    folk: Splitting a lid for firewood
    beast: Bedded in the shavings
  - name: Ossuary
    tone: plain
    needs: [tomb, built]
    draw: [2 bones wall]
    seen: Thighbones are stacked like firewood along the <drawn.wall>, with a pattern of **skulls** let in.
    text: Pull the lowest and the stack pours across the floor, loudly. Nothing can run here afterwards.
    hides: Behind the one skull with a jaw
    folk: Picking out bones for tent pegs
    beast: On top of the stack
  - name: Weepers' cell
    tone: wry
    needs: [tomb, built, small]
    draw: [1 bench wall]
    seen: Glass **tear bottles** stand under a bench, each marked with a hired mourner's name. An onion has turned to wood.
    text: The fullest was topped up with gin. The set would fetch <coins 30> unbroken.
    hides: Strapped under the bench
    folk: Nursing a toothache on the bench
    beast: Under the bench, clinking
  - name: Boat pit
    tone: plain
    needs: [tomb, built, large]
    draw: [1 pit centre, 1 boat on]
    seen: A cedar **boat** sits in a dry pit, oars out, pointed at a painted sunset.
    text: It holds eight sound oars and sixty feet of tarred rope. The hull crumbles under a boot.
    hides: Under the steersman's seat
    folk: Breaking up the boat for firewood
    beast: Down in the bilge
  - name: Children's vault
    tone: wry
    needs: [tomb, built]
    draw: [1d2+1 coffin wall]
    seen: <drawn.count> short coffins line the <drawn.wall>. A wooden **duck** on wheels waits in the middle of the floor.
    teases: true
    text: It follows whoever pats it, ten feet behind, squeaking, as far as the daylight.
    hides: In a toy box behind the coffins
    folk: Treading carefully, and not touching the duck
    beast: As far from the duck as the walls allow
  - name: False burial
    tone: plain
    needs: [tomb, built]
    draw: [1 sarcophagus centre]
    seen: A gilded **sarcophagus** lies open and smashed, as if robbed long ago.
    text: The damage was carved by the builders, to send thieves home. Even the dropped crowbar is stone.
    hides: Beneath the carved rubble
    folk: Scraping gilt off the lid
    beast: Inside the sarcophagus
  - name: Wrapping room
    tone: wry
    needs: [tomb, built]
    draw: [1 rack wall]
    seen: Drums of **linen** hang on a rack. A practice dummy lies bandaged, badly, with a mark out of ten.
    text: Four hundred feet remain. Plaited, it makes fifty feet of rope, or a dozen smoky torches.
    hides: Wrapped into the dummy's belly
    folk: Bandaging a bitten hand
    beast: Tangled in a long tail of linen
  - name: Drying beds
    tone: wry
    needs: [tomb, built]
    draw: [2 trough wall]
    seen: Two **troughs** of white soda stand by the <drawn.wall>. A pair of feet sticks out of one.
    text: The feet are an embalmer's last client. A sackful of soda thrown on an ooze or slug does <damage 1d6>.
    hides: An arm's length down in the soda
    folk: Curing a ham beside the feet
    beast: White all over from the troughs
  - name: Keeper's lodge
    tone: grim
    needs: [tomb, built, small]
    draw: [1 bed wall]
    seen: A cot stands inside a ring of iron nails. The keeper's **notebook** hangs beside it on a string.
    text: Every night for thirty years it says ALL LYING STILL. The last entry says ALL BUT ONE. The nails make twelve spikes.
    hides: Under the cot's straw
    folk: Lying on the cot, well inside the nails
    beast: Under the cot
  - name: Hall of the clay guard
    tone: grim
    needs: [tomb, built, large]
    draw: [1d3+3 statue rows]
    seen: <drawn.count> clay **soldiers** stand at attention with real spears. No two faces are alike.
    text: Each has a skeleton inside. The spears are sound, and anyone standing still in the rank is overlooked.
    hides: Inside the sergeant, whose head lifts off
    folk: Working a spear out of a clay fist
    beast: Behind the rear rank
  - name: Offering room
    tone: plain
    needs: [tomb, built]
    draw: [1 altar far-wall]
    seen: A clay **pipe** runs down into an altar on the <drawn.wall>, stained purple by wine poured from above ground.
    text: It gives fresh air, draws off smoke, and carries a shout to the surface.
    hides: Jammed up the pipe
    folk: Waiting under the pipe with a cup, hopefully
    beast: On the sticky altar
  - name: Mask gallery
    tone: plain
    needs: [tomb, built]
    seen: Wax **faces** cover the <wall>, eyes shut. Those above the lamp brackets have run.
    text: Warmed and worn, one passes for a corpse's face in poor light. Each burns for an hour with a wick.
    hides: In a hole behind the oldest face
    folk: Melting a face down for candles
    beast: Pressed against the wall, below the faces
  - name: Waiting mortuary
    tone: wry
    teases: true
    needs: [tomb, built]
    draw: [2 bed wall]
    seen: Two biers have **cords** for tying to a toe, in case of mistakes. One cord has been pulled right out.
    text: The other sounds a gong in the ceiling, which calls for an exploration roll.
    hides: Under the rumpled bier's mattress
    folk: Napping on a bier, boots off
    beast: Stretched out on a bier
  - name: Kennel vault
    tone: plain
    needs: [tomb, built, small]
    seen: Mummified **hounds** lie nose to tail around the walls, each with its bowl.
    text: One collar is silver (<coins 25>). Whoever takes it is shunned by dogs for a year.
    hides: Buried under the biggest bowl
    folk: Reading out the hounds' names
    beast: Worrying a mummified hound
  - name: Judgement hall
    tone: wry
    needs: [tomb, built, large]
    draw: [4 pillar rows]
    seen: Between four pillars, a **mural** shows the dead on trial. The accused is slipping the judge a purse.
    text: The purse is a real slot. Feeding it <price 10> gives <term advantage> on the giver's next save underground, once.
    hides: Behind a hinged patch of the painted judge
    folk: Holding a mock trial of a skull
    beast: Behind the furthest pillar
  - name: Pyre room
    tone: grim
    needs: [tomb, built]
    draw: [1 hearth wall]
    seen: A long **furnace** gapes in the <drawn.wall>, with rollers before it. The ceiling is greasy.
    text: Raking the ash for a turn yields gold teeth worth <coins 3d6*2>, and blackens the raker to the eyes.
    hides: On a ledge up the flue
    folk: Sieving the ash for teeth
    beast: Deep in the cold ash
  - name: Urn loft
    tone: plain
    needs: [tomb, built]
    draw: [2 shelves wall]
    seen: Hundreds of **urns** sit in pigeonholes. Their labels have all dropped off and lie in one heap.
    text: A thrown urn makes a ten-foot cloud for a round, and shows up anything invisible.
    hides: In the only urn too heavy for ashes
    folk: Shaking urns and listening
    beast: Grey with spilt ashes
  - name: Wall of names
    tone: wondrous
    needs: [tomb, built]
    seen: Thousands of **names** are cut in the <wall>, each struck through. A mallet and chisel lie below the last.
    text: Whoever cuts their own name here and strikes it out is ignored by the mindless dead for three turns, once.
    hides: Behind the one name that is not struck through
    folk: Running a finger down the names
    beast: In the stone dust under the names
  - name: Model farm
    tone: wondrous
    needs: [tomb, built]
    draw: [1 table centre]
    seen: A table holds a wooden **estate** for the next life, with thumb-high reapers, brewers and herdsmen.
    text: The little granary holds real barley, and is full again each dawn with one person's ration.
    hides: Under the lift-off roof of the manor
    folk: Picking barley from the little granary
    beast: Sprawled across the tiny fields
  - name: Unfinished vault
    tone: plain
    needs: [tomb, built]
    draw: [1 rubble corner]
    seen: Half the carvings here are only red outlines. A **scaffold** stands over a heap of chippings.
    text: It bears one person, ten feet up. Under two it folds, for <damage 1d6> each.
    hides: In a lunch basket on the scaffold
    folk: Gathering the masons' chisels
    beast: Up on the scaffold
  - name: Disgraced uncle
    tone: wry
    teases: true
    needs: [tomb, built, small]
    draw: [1 coffin corner]
    seen: One **coffin** stands on its head in the corner, chained, with the name chiselled off.
    text: Inside is an ordinary skeleton with loaded dice (<coins 20>) and a stack of unpaid bills.
    hides: Stuffed behind the coffin
    folk: Filing at the chains
    beast: In the angle behind the coffin
  - name: Companion's cell
    tone: grim
    needs: [tomb, built, small]
    draw: [1 bed wall]
    seen: A **bed** is made up for someone who was shut in alive with the dead. The blanket is folded.
    text: Under it are a lamp with two hours' oil and a phial of poison, unopened. Nine years are marked on the wall.
    hides: Inside the bolster
    folk: Counting the marks on the wall
    beast: Under the bed
  - name: Chariot house
    tone: plain
    needs: [tomb, built, large]
    draw: [1 cart centre]
    seen: A black **hearse** stands with its shafts on the floor, between the bones of two oxen in plumes.
    text: It still rolls. Four people pushing make it a ram, or cover against arrows.
    hides: In the driver's box
    folk: Sitting up on the hearse, cracking the whip
    beast: Between the wheels
  - name: First graves
    tone: wondrous
    needs: [tomb, natural]
    draw: [2 bones scattered]
    seen: Two **skeletons** far older than the tomb lie curled in scrapes, red with ochre.
    text: Each holds a flint knife, which cuts spirits as if it were silver and breaks on a miss.
    hides: Under a folded pair of hands
    folk: Daubing on ochre as war paint
    beast: Curled in a third scrape
  - name: Diggers' grave
    tone: grim
    needs: [tomb, natural]
    draw: [1 bones wall]
    seen: The tomb's **diggers** lie in a row by the <drawn.wall>, each with a day's pay in the mouth.
    text: The pay comes to <coins 18>. One had time to scratch his children's names.
    hides: Beneath the foreman
    folk: Going along the row with pliers
    beast: Lying at the end of the row
  - name: Parting place
    tone: plain
    needs: [tomb, built, entrance]
    seen: A white **line** crosses the floor, cut with THE LIVING TURN BACK HERE. Walking sticks lean beside it, left by old mourners.
    text: Iron is bedded under its whitewash. The mindless dead halt at it for a round before crossing.
    hides: In a bag hung among the sticks
    folk: Sitting on the daylight side of the line
    beast: Among fallen walking sticks
  - name: Night sky vault
    tone: wondrous
    needs: [tomb, built, large]
    draw: [1 dais centre]
    seen: Silver **stars** cover a blue ceiling, above a bare stone bier. They are the sky on the night of the funeral.
    text: Nine can be knocked down with a pole (<coins 5> each). Each shines like a candle for one night after falling.
    hides: In a hollow under the bier's headrest
    folk: Lying on the bier, looking up
    beast: In the shadow of the bier
  - name: Fever trench
    tone: grim
    needs: [tomb, built, large]
    draw: [1 pit centre]
    seen: Sewn **shrouds** fill a trench, five deep under white lime. The top layer was thrown in anyhow.
    text: The fever died with them. Two buckets of quicklime stand ready. Anyone hit by a handful must <save dex> or be blinded for 1d4 rounds.
    hides: Stitched into the topmost shroud
    folk: Slitting shrouds, with a rag over the mouth
    beast: Down in the trench, white with lime
  - name: Street of the dead
    tone: wondrous
    needs: [tomb, built, large]
    seen: Stone **house fronts** line the walls, with doorsteps and carved shutters. A family's skulls look out of each upper window.
    text: Each is a yard deep and hides two people. Inside one, the table is laid with pewter (<coins 30>).
    hides: Under the most worn doorstep
    folk: Going from house to house, trying the shutters
    beast: On a doorstep
  - name: Vigil cell
    tone: wondrous
    needs: [tomb, built, small]
    draw: [1 bench wall]
    seen: A mourner's **stool** faces a burial slab in the <wall>. Years of stroking have worn the name away.
    text: A grey shawl lies folded on the stool. Its wearer is untouched by the next thing that causes fear, and then it unravels.
    hides: In a workbasket under the stool
    folk: Dozing with one cheek against the slab
    beast: Curled beneath the slab
  - name: Staked grave
    tone: grim
    teases: true
    needs: [tomb, built, small]
    draw: [1 coffin centre]
    seen: A **skeleton** lies face down in an open coffin, with a brick in its jaws and a sickle fixed across its neck.
    text: This was only a sleepwalker, and stays dead. The sickle's edge is silver, and it serves as a dagger.
    hides: Under the ribs
    folk: Nailing the shroud down more firmly
    beast: Behind the head of the coffin
  - name: Honey burial
    tone: wondrous
    needs: [tomb, built, small]
    draw: [1 vessel corner]
    seen: A girl floats curled in a tall glass **jar** of honey. Every eyelash is perfect.
    text: The honey is still good. Three dressings can be skimmed without touching her, and each restores 1 <term hp> overnight.
    hides: Behind the jar, in a sticky bag
    folk: Holding a light to the glass
    beast: Licking at the wax round the lid
  - name: Empty graves
    tone: wondrous
    needs: [tomb, built]
    draw: [2 coffin wall]
    seen: Two open coffins hold only **sea coats**, laid out in the shape of men. The lids read KEPT BY THE SEA.
    text: They are always wet, and a wearer takes half damage from fire. They dry out for good in sunlight.
    hides: In a sea boot at one coffin's foot
    folk: Wringing out a sleeve
    beast: Lapping at the puddle between the coffins
  - name: Shorn hair
    tone: grim
    needs: [tomb, built]
    seen: Hundreds of **plaits** hang from the ceiling, black, red and white, cut off by mourners. They brush every face that passes.
    text: A turn's knotting makes thirty feet of rope. A raised torch burns the lot in one round, for <damage 1> to all.
    hides: Tied up inside the thickest plait
    folk: Picking ribbons out of the plaits
    beast: In a nest of fallen hair
  - name: Mouth-opening room
    tone: grim
    needs: [tomb, built]
    draw: [1 table centre]
    seen: A corpse sits strapped upright at a table. A small black **adze** lies before it, under the words THAT THEY MAY SPEAK.
    text: Touched to any dead lips, the adze makes them repeat their last words. It works three times. This corpse says, "Is it morning?"
    hides: In the corpse's lap
    folk: Tightening the corpse's straps
    beast: Under the table, among the feet
  - name: Sealers' store
    tone: plain
    needs: [tomb, built]
    draw: [1 cauldron corner]
    seen: Sheets of **lead** for lining coffins lean beside a melting pot. Grey splashes have set all over the floor.
    text: Six sticks of solder and a ladle remain. With a fire and a turn, they seal a door or lid until it is chiselled.
    hides: Under the skin of lead in the pot
    folk: Casting sling bullets in a thimble
    beast: Behind the leaning sheets
  - name: Champion's grave
    tone: wondrous
    needs: [tomb, built]
    draw: [1 sarcophagus centre]
    seen: A stone **warrior** lies on a tomb, with a real shield on her breast. Seven arrowheads are still lodged in it.
    text: The shield is sound. Her epitaph lends it to anyone who will go last in a retreat. For others, its strap breaks.
    hides: Beneath the stone hound at her feet
    folk: Whetting a blade on the edge of the tomb
    beast: Stretched along the effigy's legs
  - name: Flooded vault
    tone: plain
    needs: [tomb, built]
    draw: [1 pool centre, 1 coffin wall]
    seen: Black water fills a sunken floor. **Coffins** have floated off their ledges, and knock together at every ripple.
    text: The water is waist deep. Wading sets them booming, and calls for an exploration roll. A dry ledge goes round, one foot wide.
    hides: In the coffin that rides lowest
    folk: Drawing a coffin in with a hook
    beast: On a ledge above the water
  - name: Letters to the dead
    tone: wondrous
    needs: [tomb, built]
    draw: [1 shelves wall]
    seen: Clay **bowls** are stacked on the <drawn.wall>, each with a letter written inside. They beg the dead for rain, children and forgiveness.
    text: One is blank. A question written in it is answered yes or no overnight by the writer's nearest dead kin, once.
    hides: Under an upturned bowl
    folk: Spelling out a letter, lips moving
    beast: Behind the stacks of bowls
  - name: Second burial room
    tone: wondrous
    needs: [tomb, built]
    draw: [1 trough centre]
    seen: A **skeleton** lies half washed in a basin, beside a square of new red cloth. Its family never finished the rite.
    text: Washing and wrapping it takes a turn. Whoever does is shaken awake by a thin hand the next time danger nears their camp.
    hides: Under the folded cloth
    folk: Rinsing a shirt at the end of the basin
    beast: Dragging a shinbone from the basin
  - name: Drying cave
    tone: grim
    needs: [tomb, natural]
    draw: [1 bones wall]
    seen: The **poor** sit along the <drawn.wall> in their own clothes, dried by the air. Each was carried in after dark, unpaid for.
    text: There are gaps in the row. Anyone who sits hooded in one is passed over by searchers. A patched cloak is still wearable.
    hides: Beneath an old woman's skirts
    folk: Going through the pockets of the dead
    beast: Between two of the sitters

dressing:
  - {id: dead-wreaths-left, tone: plain, needs: [tomb], text: Dead wreaths have left brown rings on the floor.}
  - {id: air-tastes-resin, tone: plain, needs: [tomb], text: The air tastes of resin and old cloves.}
  - {id: coffin-corners-scored, tone: plain, needs: [tomb], text: Coffin corners have scored the walls at shoulder height.}
  - {id: blue-beads-burst, tone: plain, needs: [tomb], text: Blue beads from a burst necklace roll underfoot.}
  - {id: painted-eyes-pairs, tone: plain, needs: [tomb], text: 'Painted eyes, in pairs, crowd the ceiling.'}
  - {id: shroud-dropped-bootprint, tone: plain, needs: [tomb], text: 'A shroud has been dropped here, with a bootprint on it.'}
  - {id: paper-money-dead, tone: plain, needs: [tomb], text: Paper money for the dead lies about like leaves.}
  - {id: jawbone-hangs-nail, tone: wry, needs: [tomb], text: 'A jawbone hangs on a nail, labelled FOUND.'}
  - {id: black-candle-stubs, tone: plain, needs: [tomb], text: Black candle stubs stand wherever there is a ledge.}
  - {id: beetle-cases-crackle, tone: plain, needs: [tomb], text: Beetle cases crackle at every step.}
  - {id: brown-seep, tone: grim, needs: [tomb], text: "Something brown has seeped from the wall and dried in runs."}
  - {id: coffin-nails-bent, tone: grim, needs: [tomb], text: "Coffin nails lie about, bent from being pushed out."}
  - {id: grave-wheat, tone: wondrous, needs: [tomb], text: "Wheat from some offering has come up silver along the wall."}
  - {id: far-lament, tone: wondrous, needs: [tomb], text: "The last note of a lament still hangs here, very faint."}

traps:
  - name: Mourner's breath
    tone: plain
    needs: [tomb, built]
    seen: A stone **face** on the <wall> has pursed lips, and a fan of yellow dust before it.
    text: Treading in the fan works a bellows. All flames go out, and the treader must <save con> or weep blindly for a turn.
    avoid: A rag stuffed between the stone lips stops it.
  - name: Low blade
    tone: plain
    needs: [tomb, built, door]
    seen: BOW TO THE DEAD is cut above the **<door>**. A skull lies there, cut across.
    text: Crossing the sill swings a blade at neck height. Anyone upright must <save dex> or take <damage 1d6>.
    avoid: Bow, or be under five feet tall.
  - name: Leaded corpse
    tone: wry
    needs: [tomb]
    draw: [1 coffin wall]
    seen: A soldered lead **coffin** bulges like a loaf. A ruby is set in the lid.
    text: Prising at the ruby (glass) bursts it. All within ten feet must <save con> or retch for a turn, and can surprise nothing until washed.
    avoid: Pierce it from afar and wait a turn.
  - name: Grave wrappings
    tone: grim
    needs: [tomb]
    draw: [1 bones wall]
    seen: Loose **bandages** trail across the floor from a corpse. Their ends lift towards anyone warm.
    text: They wind round whoever steps among them, who must <save str> or be smothered for <damage 1> a round until a friend spends 1d4 rounds cutting.
    avoid: Toss them a hot coal or a warm cloak first.
  - name: Red burial
    tone: grim
    needs: [tomb]
    seen: Scarlet **powder** lies deep round a jade mask on the floor. Dead beetles edge it.
    text: Stepping in or lifting the mask (<coins 40>) raises the dust. All within ten feet must <save con> or take <damage 1d6>, bleeding from the gums.
    avoid: Wet the powder with a skin of water.

specials:
  - name: Consulting room
    tone: wry
    needs: [tomb]
    draw: [1 lectern wall, 1 skull on]
    seen: A **skull** with a silver hinge to its jaw rests on a lectern, beside a dish of coins worn thin.
    text: For <price 5> on the tongue it answers one question about this tomb as it was on the day of the funeral. It is exact, and badly out of date. Robbed of the dish (<coins 30>), it shouts the thief's description for an hour.
  - name: Spare grave
    tone: grim
    needs: [tomb]
    draw: [1 sarcophagus centre]
    seen: An open **sarcophagus** is padded and clean. The name on its side changes to that of whoever is nearest.
    text: Anyone shut inside for a turn comes out grey, cold and pulseless for six more. The undead take them for kin, poison waits, and healing does nothing. A second use in one day lasts a year.
  - name: Answerers
    tone: wondrous
    needs: [tomb]
    draw: [1 shelves wall]
    seen: Three clay **servants**, each a hand high, stand on a shelf above the words CALL AND I SHALL SAY HERE I AM.
    text: One that is given a name grows to full size, does one hour of labour and crumbles. It will not fight. Ever after, its namer must <save int> or answer loudly when that name is spoken.

dungeon-treasures:
  - {id: gold-death-mask, tone: grim, needs: [tomb], text: a gold death mask with the mouth sewn shut in wire (<coins 350>), bulky: true}
  - {id: ten-silver-toe, tone: plain, needs: [tomb], text: 'ten silver toe caps, in a fitted case (<coins 90>)'}
  - {id: jade-cicada-made, tone: plain, needs: [tomb], text: 'a jade cicada, made to lie on a tongue (<coins 120>)'}
  - {id: mourning-ring-plaited, tone: plain, needs: [tomb], text: a mourning ring plaited from red hair and gold wire (<coins 60>)}
  - {id: alabaster-jar-myrrh, tone: plain, needs: [tomb], text: 'an alabaster jar of myrrh, still sealed (<coins 150>)'}
  - {id: set-coffin-handles, tone: plain, needs: [tomb], text: a set of coffin handles shaped like swans <term heavy> (<coins 200>)}
  - {id: ivory-headrest-dented, tone: plain, needs: [tomb], text: 'an ivory headrest, dented by use (<coins 110>)', bulky: true}
  - {id: shroud-embroidered-map, tone: wondrous, needs: [tomb], text: a shroud embroidered with a map of the afterlife (<coins 180>), bulky: true}
  - {id: embalmers-nose-hook, tone: plain, needs: [tomb], text: an embalmer's nose hook in electrum (<coins 45>)}
  - {id: heart-shaped-lead, tone: grim, needs: [tomb], text: 'a heart-shaped lead casket studded with garnets, with the heart inside (<coins 260>)', bulky: true}
