ideas:
  - name: The yellow hand
    tone: grim
    where: [prison, smugglers, sewer, palace]
    names: [the Pest House, Touch-Me-Not, the Vinegar Stair]
    text: <founder> of <age> shut the sick in here, with all who had touched them. The sickness lives on in their yellow handprints.
    rule: Bare skin that touches a yellow print or a carrier catches the sickness. The hands yellow within a turn, and leave prints. Vinegar cures it within the hour. After that, <save con> each dawn or take <damage 1d6>; three saves end it. Nothing living here will come within reach of yellow hands, real or painted.
    tenants: [smuggler, bandit, wererat, giant rat, zombie]
    folk:
      - Walking in file with their hands raised, six feet apart
      - Driving one of their own towards <there> at the end of a pole
      - Scrubbing a print off the wall with a mop and a thimble of vinegar
      - Taking off their gloves together, on a count of three
    beasts:
      - Picking a crooked way between the yellow prints
      - Marked on the back with one small yellow hand
      - Backing away from a dropped glove
    traces:
      - Yellow handprints go along the wall, lower and lower, and end at a heap of clothes.
      - A vinegar sponge is tied to a long pole. It has been sucked dry.
      - Two prints, one large and one small, lie side by side inside a chalk ring.
    clue: Chalked among the prints, THERE IS A CURE. ITS BOX WILL NOT OPEN FOR THE CLEAN.
    prize: the physicians' gold casket
    goal:
      name: The clean room
      draw: [1 table centre, 1 chest on]
      seen: Not one print marks this room. <founder> lies dead in three pairs of gloves, clawing at a gold **casket** with a hand-shaped latch.
      text: The casket (<prize.worth>) is fixed down, and is freed only by the bare hand of a true carrier. It holds six doses of a certain cure. Any other hand, or a tool, lets off burning brimstone, and all here must <save con> or take <damage 2d6>.
    pieces:
      ruins:
        - id: baskets-stopped
          text: Food was sent in by the basket, until one came back with a print on its handle.
          traces: [A basket lies here with a list of needs in it and a coin., A calendar on the wall runs two years past the word RELEASE.]
      entrances:
        - {id: coin-stone, opening: door, text: "A yellow hand is painted on the door, over broken seals. Beside it, a hollowed stone holds a pint of vinegar and some green coins."}
      dungeon-hooks:
        - {id: midwife, text: "A midwife bought linen stolen from here, and has attended five houses since. Their doors are nailed up. An old song says that a cure lies in <goal>."}
      tenancies:
        - name: The painted sick
          kind: band
          unless: [undead, spirit, fiend, construct]
          who: <tenants.who> (<tenants.room>) stain their hands with onion skins, and rob travellers by threatening to touch them. One no longer needs the dye.
          want: To find out which of them it is, without anyone having to come near.
          seat: Their leader, <tenants.leader>, is the carrier, and has slept sitting up for a week so as to touch nobody. In private, half the hoard is offered for a cure from <goal>.
          lair:
            name: The dye pot
            draw: [1 cauldron centre]
            seen: Yellow **dye** simmers in a pot. The beds have lately been dragged as far from one another as the walls allow.
            text: It stains hands for a week, and fools anyone. The ladle has a true print on it, which glistens.
            hides: In a sack covered with painted prints
          token:
            seen: A tin **cup** has been pushed deep into a crack. Yellow fingermarks glisten on it.
            text: The marks are true ones, and the name on the cup is <tenants.leader>. Shown the cup, the band drives out its leader and scatters.
          traces: [A yellow print here has run in the damp and smells of onions., A purse lies where someone threw it from a safe distance.]
          says: The plague beggars come out of <dungeon>, <here.way>. Drop your purse and run.
          fact: Mostly false. <tenants.who> dye their hands, but one of them has now caught it.
        - name: The last visitor
          kind: haunting
          unless: [late procession, walled-up host, black dog, king's nightmare, unburied king, myling, afterword, tidy ghost]
          who: <other.a> walks from <other.room>. It was the last to die here, and nobody had touched it for a year. <tenants.who> (<tenants.room>) scrub away its prints.
          want: It wants its hand held. They want vinegar, for they are down to one jug.
          rule: Fresh prints come along the wall a round ahead of it. It holds out a hand to each person in turn, and attacks if all refuse. Whoever takes the hand bare catches the sickness, and it leaves the party alone for a day.
          seat: Their leader, <tenants.leader>, decides who is washed and who is turned out, and has turned out a son. They pay a guide's service for each pint of vinegar.
          other: It sits holding one of its hands in the other. If someone holds it bare-handed for a whole hour, too long for vinegar to help, it is gone for good.
          lair:
            name: The end bed
            draw: [1 bed far-wall]
            seen: Every inch of the walls is yellow with the same **hand**. One stool stands ten feet from the bed.
            text: Every print is live, and anyone thrown against a wall must <save dex> or touch one. On the stool is a note, I CANNOT COME ANY MORE.
            hides: In a heap of presents, all pushed in with a pole
          token:
            seen: A lady's kid **glove** lies inside a chalk ring. It is so fine that the nails have shaped it.
            text: <other.who> takes it for bare skin. Its wearer can hold that hand safely, but must <save int> not to flinch and be found out.
          traces: [The prints here are wet. All are of one right hand held out., A dead looter has been tucked in and has yellow marks on his hair.]
          says: There's something in <dungeon>, <here.way>, that only wants to shake hands.
          fact: True. Its hand carries the plague, and it kills those who refuse.
      rooms:
        - name: Washing station
          draw: [1 trough wall]
          seen: A stone **trough** reeks of vinegar. Yellow handprints crowd the wall on one side of it, and none on the other.
          text: Four washings are left under the scum. Each will fill a flask, and cures one person or clears a yard of prints.
          hides: At the bottom of the vinegar
          folk: Scrubbing up to the elbows
          beast: On the clean side of the trough
        - name: Visiting room
          draw: [1 grate centre]
          seen: Two benches face each other through a double **grille**. One side is solid yellow with handprints. The bars have been bent.
          text: One live print is on the visitors' side, on the bench. Beside it lie four-foot tongs, which will handle anything safely.
          hides: Dropped between the two grilles
          folk: Passing bread through with tongs
          beast: Between the grilles
        - name: Smoking room
          draw: [1 brazier centre]
          seen: Coats and letters hang over a **brazier** of brimstone. The yellow fingermarks on the lowest have turned black.
          text: Black prints are dead. There is brimstone for three burnings, each of which cleans a room's contents in one choking turn.
          hides: In the pocket of the lowest coat
          folk: Turning a blanket over the fumes
          beast: Among the fallen coats
        - name: The unclaimed goods
          draw: [1d2+1 crate wall]
          seen: Bolts of **silk** lie in open crates, patted all over by yellow hands. A dead looter sits there, staring at his palms.
          text: The silk (<coins 50>) infects whoever wears it. The inner turns of each bolt are clean, and can be cut out with care.
          hides: In the looter's bag, which has prints on its strap
          folk: Lifting a corner of silk with a stick
          beast: Behind the crates, touching nothing
        - name: The one who recovered
          draw: [1 bed corner]
          seen: Yellow **prints** run in a row above a cot, one for each day. They grow fainter, and the last is only dirt.
          text: Under them is scratched, LIE STILL AND KEEP WARM. A carrier who spends the day in bed has <term advantage> at the next dawn.
          hides: In a bundle packed for going home
          folk: Counting the prints over again
          beast: Under the cot
        - name: Bearers' lodge
          draw: [1 cart wall]
          seen: Waxed **smocks** with sewn-on gloves hang over a dead-cart. Yellow hands have clutched at the hems. One glove is split.
          text: Two are sound, and keep off any touch until their wearer is wounded. Taking one off safely needs a helper, or <check dex>.
          hides: Under the cart, with the rings of the dead
          folk: Blowing into a glove to test it
          beast: In the bed of the cart
        - name: The rising
          draw: [1 rubble centre]
          seen: A **barricade** faces a line of dropped pikes. Yellow handprints swarm over it. There is no blood anywhere.
          text: The sick routed their guards just by reaching for them. A severed yellow hand, tied to one pike, still infects whoever it touches.
          hides: In a sergeant's pack, thrown down in flight
          folk: Sorting the pikes with one foot
          beast: Keeping the barricade between it and the pikes
        - name: The last dance
          draw: [1 drum corner]
          seen: Twenty **dead** lie in a ring, holding hands. Each is covered in the others' yellow prints, on cheeks, waists and hair.
          text: Their garlands are of rue. A sprig turns black within an inch of a true print or carrier, and ignores paint.
          hides: In the middle of the ring, where they put all that they had
          folk: Fishing for a garland with a hook
          beast: Circling the ring, well outside it
      specials:
        - name: The vinegar mother
          draw: [1 barrel centre]
          seen: A grey skin as thick as a mattress heaves in an open **vat**. The fumes have bleached every print in the room.
          text: In a turn, it sours a skin of wine into vinegar for two washings. Any carrier is cured by lying under the grey skin for two minutes, but must <save con> or lose the sense of touch. One cure destroys it.
        - name: The saint who touched them
          draw: [1 statue far-wall]
          seen: A wooden **saint** holds out both hands. They are yellow to the wrist, and worn small with holding.
          text: Whoever takes them bare becomes a carrier who never sickens and can never be cured. Their touch gives the sickness to the healthy and, once a day, takes it from the sick. No town that knows will let them in.
      traps:
        - name: The whitewash
          seen: A **handrail** crosses a patch of slimy floor. Its new whitewash has a yellow tinge.
          text: Anyone who crosses must <save dex> or grab the rail. The whitewash comes off, and the prints beneath infect any bare hand.
          avoid: Wrap the hands, or crawl.
        - name: The lime drop
          seen: A yellow **hand** is painted on a board overhead. White dust lies below, over a huddled shape.
          text: A cord at the ankle tips quicklime on whoever passes. They must <save dex> or take <damage 1d6> and be blind for a turn.
          avoid: Step over the cord. The lime, taken down, kills prints.
      dressing:
        - Yellow handprints cover the wall, as high as a person can reach.
        - A chalk line divides the floor. Yellow prints keep to one side of it.
        - A reek of vinegar hangs over one scrubbed patch among the yellow handprints.
        - A heap of gloves lies here, all stained yellow from the inside.
      dungeon-treasures:
        - a gold pomander that still smells of cloves and vinegar (<coins 130>)
        - {text: "a pair of silver tongs for giving a wedding ring (<coins 160>)", bulky: true}
