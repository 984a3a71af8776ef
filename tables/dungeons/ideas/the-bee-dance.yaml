ideas:
  - name: The bee dance
    tone: wondrous
    where: [library, temple, palace]
    names: [the Humming House, Honeyvault, the Six-Sided Halls]
    text: <founder> of <age> learnt the speech of bees, and gave them this house. They fill every room, and will still gather whatever is danced for.
    rule: Offer something sweet, and dance a figure of eight for a round, holding a sample. The bees fly to its nearest match (a hair matches its owner), and can be followed. They fetch anything under a pound. Stamp while dancing, and they sting it instead, for <damage 1d6>. Smoke stops them.
    tenants: [wax queen, honeyed man, bear, cultist]
    folk:
      - Shuffling round a figure of eight, with a coin held high
      - Running after a thread of bees towards <there>
      - Burning their hair clippings, so that nobody can dance with them
      - Veiled to the knees, and swinging a pot of smoking rags
    beasts:
      - Blundering along inside a cloud of angry bees
      - Smeared with honey, and stuck all over with scraps
      - Quite still, while bees build comb along one side
    traces:
      - A figure of eight is worn into the floor, with a saucer beside it.
      - A dozen bees go by, carrying a spoon.
      - A painted dancer holds up a wolf's tail, and stamps. A painted wolf flees from bees.
    clue: Pressed into the wax, SHOW THEM ONE CELL OF THE CROWN, THEN STAND VERY STILL.
    prize: the first keeper's crown of golden comb
    goal:
      name: The great cluster
      draw: [1 orb centre]
      seen: A **ball** of bees as big as a haystack hangs roaring. A crown glints deep inside. One gold cell has dropped to the floor.
      text: Dance with the fallen cell, and they bring out the crown (<prize.worth>), one cell a round, and build it again on the dancer's head. It takes a turn of stillness. Whoever flinches (<save wis>) or reaches in takes <damage 2d6>. Smoke draws the ball tighter.
    pieces:
      ruins:
        - id: never-told
          text: Nobody told them when the last keeper died, and they have kept her place ready.
          traces: [A keeper's veil has been mended with wax many times since it was last worn., "A keeper's cup has been filled with honey every day, and stands in a mound of it."]
      entrances:
        - {id: gold-smoke, opening: door, text: "What looks like smoke over a six-sided doorway is bees, going out to every quarter. Some come home carrying buttons."}
      dungeon-hooks:
        - {id: lock-of-hair, text: "A mother has a lock of her lost son's hair, and has heard that the bees of <dungeon> can find anything. She is too lame to dance."}
      tenancies:
        - name: The gold dancers
          kind: band
          who: <tenants.who> (<tenants.room>) dance all day with one coin, and the bees rob the countryside for them. The bees are dropping from overwork.
          want: A gem to dance with, and more sugar.
          seat: Their leader, <tenants.leader>, has bandaged feet and a ring of other people's hair. They greet strangers with an embrace, and pluck one hair from each so as to set the bees on them later.
          lair:
            name: The treading floor
            draw: [1 circle centre, 1 barrel wall]
            seen: A **figure of eight** is trodden through deep wax. Bees come in low, in dozens, and drop coins one at a time into a pan.
            text: The pan gains <coins 5> an hour, and nothing while there is smoke.
            hides: Sunk in a barrel of honey, too deep for any bee
          token:
            seen: A straw **skep** hums on a ledge, with a carrying strap. A young queen is piping inside.
            text: The swarm will follow her out of this place for good, and leave <tenants.who> with nothing. They would give half their takings to prevent it.
          traces: [Dead bees lie in a ring round a coin that was too heavy., A pair of shoes has been danced to shreds.]
          says: Coins fly out of windows hereabouts, and go towards <dungeon>, <here.way>.
          fact: True. Bees carry them, for <tenants.who>.
        - name: The false queen
          kind: master
          who: <other.a> in <other.room> has shut the queen in a locket, and the bees obey whoever wears it. <tenants.who> (<tenants.room>) serve for fear of stings.
          want: It wants a sample of every ruler in the country. Its servants want their own samples back.
          rule: Each turn, bees take a hair or thread from one intruder, unless there is smoke. A turn later it knows where that person is, and can have them stung once an hour.
          seat: Their leader, <tenants.leader>, is shaved bald, and swollen with stings. They will lend smoke pots to anyone who swears to empty the drawers in <other.room>.
          other: It offers to find any one thing in the world, for a lock of hair from each visitor. It wears the queen bee in a locket. If that is opened, the bees turn on it for <damage 2d6>.
          lair:
            name: The cabinet of samples
            draw: [1 shelves far-wall]
            seen: A wall of **comb** has been fitted with tiny drawers. Each holds a hair, a nail paring or a thread, and has a name on it.
            text: Every thinking creature on this floor has a drawer, and so have three lords.
            hides: Capped in wax, behind the lowest drawers
          token:
            seen: A small gold **clasp** is stuck in the wax, with bees mourning round it.
            text: It broke from the locket in which <other.who> keeps the queen bee. Dance with it, and the bees lift the locket off its wearer's neck and bring it.
          traces: ["A body lies here, stung all over, with one lock of hair cut off.", A razor and a basin of burnt hair stand in a corner.]
          says: If a bee from <dungeon>, <here.way>, takes one of your hairs, run after it.
          fact: Good advice. <other.who> keeps them, and can send the swarm after their owners.
      rooms:
        - name: The dancing lesson
          draw: [1 statue centre]
          seen: A bronze **girl** stands on an inlaid figure of eight, holding up a rose. Bees have heaped rose petals to her knees.
          text: Her saucer fills with honey, enough for one dance an hour. The bees gather more of whatever is put in her hand.
          hides: Under the petals
          folk: Copying the girl's steps
          beast: Sunk in the petals
        - name: The honey store
          draw: [1 shelves wall]
          seen: '**Combs** hang from roof to floor like curtains, lit gold from behind. Bees walk figures of eight on them, and others fly off.'
          text: Under smoke, six pieces can be cut, each worth one dance or one meal. Without it, each piece costs <damage 1>.
          hides: Built into the third curtain
          folk: Cutting comb with a hot knife
          beast: Head first in a comb
        - name: The last order
          draw: [1 hoard centre]
          seen: A skeleton lies on a figure of eight, under a heap of **keys**. Bees arrive with another, and drop it.
          text: Nobody told the bees to stop. Each turn of sorting has a 1-in-6 chance of finding the key to a given lock.
          hides: At the bottom of the keys
          folk: Sorting keys by size
          beast: Clinking about in the heap
        - name: The wax scriptorium
          draw: [1 lectern centre]
          seen: Bees crawl over an open **book**, reading it with their feet. On the wall, others are building the same page in wax.
          text: Dance with a written word, and they fetch a wax tablet that says one true thing about it. It works three times.
          hides: Behind the wax page
          folk: Turning the page for the bees
          beast: Chewing a wax paragraph
        - name: The embalmed robber
          draw: [1 figure centre]
          seen: A **man** with a club stands sealed in brown wax. His torn sleeve lies on a figure of eight, among deep heel marks.
          text: The bees were set on him, with the sleeve as sample. His pouch holds a smoke pot (three turns) and sugar for ten dances.
          hides: Under the wax, in his shirt
          folk: Hanging a coat on the club
          beast: Gnawing the wax from a boot
        - name: The indoor meadow
          draw: [1 trough wall]
          seen: Mirrors bring sunlight down to beds of **flowers**, loud with bees. A figure of eight is mown through them.
          text: One healing poppy is left, and a petal restores 1 <term hp>. Dance with it, and the bees bring 1d6 more petals in an hour.
          hides: Under the thyme
          folk: Sucking clover heads
          beast: Flattening a bed of borage
        - name: The telling stool
          draw: [1 bench wall]
          seen: A **stool** faces a row of hives tied with black ribbon. The humming drops when anyone sits, as if to listen.
          text: Tell the bees of a real birth, wedding or death, and they do the teller's next three dances without any sweet.
          hides: Under the end hive
          folk: Whispering family news to a hive
          beast: Nudging a hive off its stand
        - name: The keepers' robing room
          draw: [1 rack wall]
          seen: Wicker **masks** hang over boots with bells on them. A beard of live bees hangs from one mask, and turns to look.
          text: Whoever wears the bearded mask takes the bees along, and can dance once outside this place. Either pair of boots makes a stamping dance sting twice.
          hides: In the toe of a boot
          folk: Stuffing the bells with wool
          beast: Jingling among the boots
      specials:
        - name: The royal cup
          draw: [1 dais centre, 1 vessel on]
          seen: A wax **cup** holds one spoonful of white jelly. The bees round it all face inwards, and bow.
          text: Whoever eats it needs no sweet to dance, is never stung, and can feel where everyone on this floor is. After a day the old queen's guard comes for them, doing <damage 1d6> each hour that they stay. The cup refills yearly.
        - name: The swarm's likeness
          draw: [1 figure centre]
          seen: A **swarm** hangs in the shape of a person, with its hand held out. It copies each movement of the nearest visitor.
          text: Give it a hair or a scrap of clothing, and it takes the owner's shape and does what they are doing now, wherever they are, for a turn. The owner hears humming, and knows who is watching.
      traps:
        - name: The stamping floor
          seen: A winding **path** of loose boards, sticky with honey, makes a figure of eight. Bees wait above it.
          text: Boots on the boards count as a stamping dance, with boots as the sample. The bees sting the second person in line, for <damage 1d6>.
          avoid: Cut straight across the path, or go barefoot.
        - name: The brood comb
          seen: A thin **comb** sags from the roof, dripping. Rows of bees fan it frantically with their wings.
          text: A naked flame melts it down. Anyone beneath must <save dex> or take <damage 1d4>, and be too sticky to drop or throw anything until washed.
          avoid: Cover the flames, or help to fan it.
      dressing:
        - A bee walks a figure of eight on the wall, and six others leave.
        - Every corner has been filled with wax, to make six sides.
        - Bees have gathered hundreds of buttons here, all alike.
        - Honey creeps down the wall, enough to pay for one dance.
      dungeon-treasures:
        - {text: "a pair of dancing shoes sewn with gold bees (<coins 150>)", bulky: true}
        - a sealed jar of blue honey, from a flower that has died out (<coins 190>)
