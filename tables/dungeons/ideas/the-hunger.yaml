ideas:
  - name: The hunger
    tone: grim
    where: [fort, palace, temple]
    names: [the Fasting House, Emptybowl, the Long Fast]
    text: In a famine, <founder> of <age> shut the starving out and dined. Their hunger got into the walls, and every room must now be fed.
    rule: Every room has a bowl, usually empty. A handful of anything edible in it keeps the room quiet for an hour, and a ration makes six handfuls. Otherwise, each turn, the biggest living body there is bitten for <damage 1d4>. Emptying a full bowl brings that bite at once.
    tenants: [ghoul, hearth beggar, gnoll, giant rat, bandit]
    unless: [construct]
    folk:
      - Going from bowl to bowl with a bag of meal, and levelling each spoonful with a knife
      - Walking behind the biggest of them, who is bandaged to the neck
      - Carrying a boiled boot to the bowl in <there>
      - Watching a crust shrink in a bowl, with their hands held behind their backs
    beasts:
      - Dropping a dead mouse in a bowl, and backing away from it
      - Covered in the marks of human teeth
      - Crowding round an empty bowl, while the walls rumble
    traces:
      - A big man's skeleton lies by an empty bowl. The smaller ones beside it are unmarked.
      - Scratched over a bowl, FILL THIS BEFORE YOU SIT DOWN.
      - A leather bucket has been eaten down to its hoops. The toothmarks are human.
    clue: Scratched round a bowl, WE NEVER WANTED THE GOLD. WE WANTED TO BE SERVED FIRST.
    prize: the gold dish from the last dinner
    goal:
      name: The last dinner
      draw: [1 table centre]
      seen: <founder> sits gnawed to the bone before a hot roast on a gold **dish**. Hundreds of empty wooden bowls cover the floor.
      text: Share the roast among the bowls, tasting none, and the hunger ends and the dish (<prize.worth>) is free. It takes three turns, with a bite in each. Whoever tastes the meat or lifts the dish first is bitten by hundreds, for <damage 2d6>.
    pieces:
      ruins:
        - id: stores-gone
          text: The household fed it seven years' stores in one winter, and then each other.
          traces: [A list of the household is scratched here in order of weight., A horse's shoes and bit lie in a bowl. Nothing else was left.]
      entrances:
        - {id: begging-bowls, opening: gate, text: "Wooden bowls are heaped shoulder high beside the gate. The bark is gone from every tree in sight, and the gateposts are chewed."}
      dungeon-hooks:
        - {id: tithe, text: "A village leaves a fifth of its grain here, or the biting starts in its own houses. The harvest has failed, and the smith is their biggest man."}
      tenancies:
        - name: The fatteners
          kind: band
          unless: [undead, spirit, fiend]
          who: <tenants.who> (<tenants.room>) are hunted outside, and have too little food for the bowls. They give it all to one volunteer, who takes the bites.
          want: A bigger guest, or a mule, before the volunteer dies.
          seat: Their leader, <tenants.leader>, is the volunteer's twin, and weighs half as much. The largest visitor is offered the best bed, and guides for the whole party in return for one night in it.
          lair:
            name: The fat one's bed
            draw: [1 bed centre]
            seen: A huge **bed** is heaped with pillows and bloody dressings. Thin pallets lie round it. The bowl has cobwebs in it.
            text: A knotted cord on the bedpost records the volunteer's waist, which has been shrinking for a month.
            hides: In the mattress, as the volunteer's pay
          token:
            draw: [1 barrel corner]
            seen: A lead-lined **cask** is scored all over by teeth, and has held.
            text: It has twenty days' biscuit in it, and takes two to carry. For that the band would retire the volunteer, and tell all that they know.
          traces: [A belt lies here with nine new holes in it., Someone very heavy has been helped along here by two with narrow feet.]
          says: My cousin is with them at <dungeon>, <here.way>, and has never eaten so well.
          fact: True. <tenants.who> fatten one of their number, because the place bites the biggest.
        - name: The keeper of the spoon
          kind: master
          who: <other.a> (<other.room>) holds the only store of food, and decides whose bowl is filled. <tenants.who> (<tenants.room>) serve for a spoonful an hour.
          want: It wants carts robbed, since the store is lower than anyone knows. They want to eat something themselves.
          rule: Each hour a servant goes round with the spoon, and misses any room that has given offence. In a fight, the master has the bowl kicked over if a foe is bigger than it is.
          seat: Their leader, <tenants.leader>, has been passed over twice for asking to see the store, and shows the bites. Proof from <token> would turn them all.
          other: It buys food at ten times its price, and asks nothing about the kind of meat. It never lets its own bowl out of sight.
          lair:
            name: The store
            draw: [2 sacks wall, 1 cauldron centre]
            seen: Plump **sacks** are stacked to the roof. A funnel trickles meal from one of them into the room's bowl, like an hourglass.
            text: All but three are full of sand. A pinch stops the funnel, and the bowl is empty a round later.
            hides: In the sack at the very bottom
          token:
            draw: [1 sacks corner]
            seen: A dead porter lies under a split **sack**, which bears the master's mark. The room has eaten him and left what spilled.
            text: It held sand, under an inch of meal. Servants who see it will storm the store within the hour.
          traces: [A bowl has been turned over and nailed down as a punishment., A thin line of meal has been licked from the floor.]
          says: They pay silver for turnips at <dungeon>, <here.way>.
          fact: True. <other.who> there rules by filling the bowls, and is running out.
      rooms:
        - name: Starved kitchen
          draw: [1 cauldron wall]
          seen: Strips of saddle hang over a **pot**. The room's bowl has been licked so often that light shows through it.
          text: Boiled leather counts as food. There are eight handfuls here, and a pair of boots would make four more.
          hides: Under the scum in the pot
          folk: Cutting a harness into mouthfuls
          beast: Head down in the pot
        - name: Weighing room
          draw: [1 scales centre]
          seen: A chair hangs from a **steelyard**, beside an empty bowl. Names and weights cover the wall, the heaviest struck out first.
          text: Whoever is weighed here counts as that size in every room for a day. A friend's thumb can tip it either way.
          hides: In a hollowed weight
          folk: Being weighed, and breathing out
          beast: Under the hanging chair
        - name: The painted banquet
          seen: A **feast** is painted along the <wall>. Every loaf and fowl has been bitten out of the plaster, except one pie.
          text: The pie is on a lead plate, which hides a niche with a crock of honey. The honey counts as twelve handfuls.
          hides: In the hole where the goose was
          folk: Naming the missing dishes aloud
          beast: Licking at the plaster
        - name: The champion's bed
          draw: [1 bed wall]
          seen: A seven-foot **skeleton** lies in locked armour, beside an empty bowl. The steel is perfect, and the bones inside are gnawed.
          text: Armour is no help. His squire has scratched, HE WOULD NOT LET US SLEEP ANYWHERE ELSE. One gauntlet is gilt (<coins 40>).
          hides: Inside the breastplate
          folk: Measuring an arm against the skeleton's
          beast: Inside the ribs
        - name: The dole hatch
          draw: [1 grate wall]
          seen: Stone **arms** reach from the wall in dozens, thin as sticks, each holding out a bowl. They turn to follow the packs.
          text: Given a whole ration, they all point the way to <goal>. They snatch any food that passes within a yard.
          hides: In the highest bowl
          folk: Edging past, with a bag held high
          beast: Just out of reach of the arms
        - name: Mushroom bed
          draw: [1 fungus wall]
          seen: The room's bowl is packed with dung, and **mushrooms** grow in it. Bites vanish from their caps as fast as they swell.
          text: This room is always fed, and safe for sleep. Three handfuls can be picked. A fourth kills the bed for good.
          hides: Buried in the dung
          folk: Watering the mushrooms from a thimble
          beast: Asleep against the bowl
        - name: Ox stall
          draw: [1 bones centre, 1 trough wall]
          seen: An ox's **skeleton** stands tethered among twenty pallets, marked all over by human teeth. The bowl beside it is empty.
          text: The ox took the bites for twenty sleepers. Its bones hold ten handfuls of marrow, for a noisy turn's work.
          hides: Under the pallet nearest the ox
          folk: Cracking a shin for the marrow
          beast: Dragging at a thigh bone
        - name: The nurse's corner
          draw: [1 bed corner]
          seen: A woman's gnawed **bones** sit by an empty bowl, in five padded coats. Six small beds stand round her, neatly made.
          text: She padded herself to draw the bites from the children, who escaped. Whoever wears the coats counts as ogre-sized, and is spared three bites.
          hides: Sewn into the innermost coat
          folk: Trying on a coat, and taking it off again
          beast: Burrowed into the padding
      specials:
        - name: The gullet
          draw: [1 well centre]
          seen: The bowl here is a **shaft**, six feet across, ribbed and wet. It swallows at the smell of the party.
          text: A whole carcass of a man's size quiets every room for a day. A bellyful of salt or poison makes the place retch for a turn, emptying every bowl at once, and brings up a swallowed purse (<coins 50>).
        - name: The beggar's place
          draw: [1 bench wall]
          seen: A **mat** lies behind the room's bowl, worn through by knees. On the wall is scratched, SIT WITH US.
          text: Whoever kneels there is one of the hungry until they next eat. No room bites them, and they taste what is in every bowl, and so know which rooms are lived in. Meanwhile they cannot heal, and must <save wis> to walk past food.
      traps:
        - name: The plaster loaf
          seen: A fine brown **loaf** already fills the bowl here. It has one bite in it, which shows white.
          text: It is plaster, and the room is furious. Anyone who stops here is bitten at once, for <damage 1d6>, whatever their size.
          avoid: Throw the loaf out, and put in real food.
        - name: The teeth in the floor
          seen: Two curved rows of white **cobbles** cross the floor. Water wells between them as food comes near.
          text: They close on anyone who carries food across. The bearer must <save dex> or take <damage 1d6>, and lose the pack.
          avoid: Throw the food over first, or fill the room's bowl.
      dressing:
        - An empty bowl is chained to the floor. The walls growl like a stomach.
        - A crust in a wooden bowl grows smaller, a bite at a time.
        - Everything wooden here has been chewed, except the begging bowl.
        - The roof dribbles on whoever is biggest. An empty bowl rattles in the corner.
      dungeon-treasures:
        - a string of pearls, with a note offering it for one loaf (<coins 180>)
        - a silver spoon of state, bitten nearly through (<coins 90>)
