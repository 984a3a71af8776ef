ideas:
  - name: The walled-up
    tone: grim
    where: [sewer, fort, tomb, forge]
    names: [the Bearers, Knockstone, the Standing Wall]
    text: The works of <founder> of <age> fell three times, until someone was walled up alive in every room. They hold the roof still, and are awake.
    rule: Each room's bearer stands behind a breathing hole, and knows the adjoining rooms. For a drink or some news it answers three questions, knocking once for yes, twice for no. Digging one out takes a turn. It crumbles, and three rounds later the roof falls, for <damage 3d6>, blocking the room for a day.
    tenants: [dwarf, kobold, knocker, mortar slug, walled-up host]
    folk:
      - Spooning broth into a hole in the wall, and asking who has been by
      - Rapping on the stones, and following the answers towards <there>
      - Standing by a breathing hole with a pick raised, demanding the truth
      - Dragging a roof prop, with an eye on a spreading crack
    beasts:
      - Scratching at a hole in the wall, while something inside knocks frantically
      - Grey with fallen mortar, and flinching at each creak
      - Followed along the way by a warning knock from wall after wall
    traces:
      - Beside a hole is scratched ONCE FOR YES, TWICE FOR NO. SHE LIKES BEER.
      - A crowbar sticks out from under a fallen slab, with a hand still on it.
      - A mason's tally lists lime, sand, and one widow, tall.
    clue: A mason has scratched, THE MASTER WILL GIVE UP THE PLUMB TO ANYONE WHO PROPS HIS LOAD FIRST.
    prize: the master mason's golden plumb
    goal:
      name: The last bearer
      draw: [1 pillar centre]
      seen: Every rib of the roof comes down to one **pillar**. A grey hand reaches out of it, holding a golden plumb on a line.
      text: The man inside chose all the others, and was walled up last. Wedge three stout props round him, and he lets go the plumb (<prize.worth>). If it is snatched he shrugs, and all must <save dex> or take <damage 2d6> from falling stone.
    pieces:
      ruins:
        - id: feeding-stopped
          text: Their families came daily to feed them, then yearly, and then moved away.
          traces: [A long spoon hangs by a hole in the wall. Its bowl is worn through., A child's heights are marked beside a breathing hole up to full growth.]
      entrances:
        - {id: two-holes, opening: arch, text: "Not a stone of the arch has shifted in centuries. Each pier has a hole at the height of a mouth, and breath smokes from both."}
      dungeon-hooks:
        - {id: ninth-grandmother, text: "A family has handed down one promise for nine lifetimes, to get their foremother out of the wall. The last of them has saved enough to hire help."}
      tenancies:
        - name: The repairers
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) have made a home here, and the bearer of their room is failing. They have cut a new niche.
          want: Someone to put in it who is not one of their own.
          seat: Their leader, <tenants.leader>, has a father who has offered to be walled up, and will do anything to prevent it. They stand close to each guest in turn, comparing heights.
          lair:
            name: The new niche
            draw: [1 trough wall, 1 bed wall]
            seen: A crack runs across the roof, over the beds. Below it is a fresh **niche**, with bricks stacked ready and the mortar kept wet.
            text: The old bearer knocks feebly beside it. Asked whether the party is in danger, it knocks once.
            hides: In the new niche, as a gift for whoever goes in
          token:
            draw: [1 machine corner]
            seen: An iron **screw jack** as tall as a man lies under a builder's sheet.
            text: It takes two to carry, and will hold one roof for good. It could save the band's home, or free any one bearer.
          traces: [A knotted string for measuring people hangs on a nail., A strip of glass has been stuck across a crack and has snapped.]
          says: They offer a home for life at <dungeon>, <here.way>, but they measure you first.
          fact: True. <tenants.who> need someone to wall up, or their roof will fall.
        - name: The wall-picker
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and has learnt that there is meat in the walls. <tenants.who> (<tenants.room>) are losing their home a room at a time.
          want: It wants food that cannot run. They want it dead before it reaches their own bearer.
          rule: The walls knock wildly in any room next to it. Each day it digs at one bearer for an hour, and that roof falls unless it is driven off.
          seat: Their leader, <tenants.leader>, calls the bearer here Grandmother, and sleeps against her wall. They know that the bearer in <token> would help to kill <other.who>.
          other: It lies with its back to this room's bearer, which it has had the sense to leave alone. That one would gladly be let out while it sleeps.
          lair:
            name: The picked bones
            draw: [1 bones scattered, 1 rubble wall]
            seen: Grey **limbs** lie about, chewed, with mortar on them. Behind a hole in the wall, something is trying not to breathe.
            text: The bricks round the hole are loose, and would come out in one quiet round.
            hides: Among the limbs, the gifts that were walled up with them
          token:
            seen: A **finger** beckons from a breathing hole. The bricks round it are deeply clawed.
            text: This bearer will knock to draw <other.who> in, and then drop the roof on it. He asks only that someone learn his name first.
          traces: [Claws have widened a breathing hole to the size of a plate., Thorns have been tied over a breathing hole to protect it.]
          says: Bits of <dungeon>, <here.way>, keep falling in. It's only old age.
          fact: False. <other.who> is eating those who hold it up.
      rooms:
        - name: The nursing mother
          seen: The wall has two **holes**, one for a mouth and one lower down. A white streak runs from the lower to a cradle.
          text: The woman inside wants to hear that her child lived. Told so, she answers every question. Told otherwise, she lets stones fall, for <damage 1d4>.
          draw: [1 bed wall]
          hides: In the cradle
          folk: Telling the wall a kind lie
          beast: Licking the white streak
        - name: The measuring room
          draw: [1 rack wall, 1 table centre]
          seen: Wooden **frames** in the shapes of standing people hang by a stack of bricks. From inside the wall comes a slow knocking.
          text: A plan pinned to one frame shows every room on this floor, and names its bearer. A bearer called by name answers without payment.
          hides: Under the stack of bricks
          folk: Standing in a frame, to see if it fits
          beast: Behind the bricks
        - name: The volunteer
          draw: [1 pillar centre]
          seen: A **pillar** is carved with garlands and the words I WAS PROUD TO. The hole in it has been gnawed wider from inside.
          text: The man inside regrets volunteering, and knocks yes to every question, hoping to be dug out. A test question exposes him.
          hides: Among the medals hung on the pillar
          folk: Testing the pillar with questions, and getting only yes
          beast: Sniffing at the gnawed hole
        - name: The one who was let out
          draw: [3 pillar scattered]
          seen: A man-shaped niche stands open, with a heap of dust and a smiling jaw before it. Three timber **props** groan under the roof.
          text: Each prop takes two people to carry off. With two props left the roof holds for a day; with one, for a turn.
          hides: At the back of the niche
          folk: Tapping a wedge tighter
          beast: Sharpening claws on a prop
        - name: The feeding round
          draw: [1 cart wall]
          seen: A **trolley** of funnels and long spoons stands by a hole in the wall. A grey tongue is stretched out towards it.
          text: One jar of honey is left, with six spoonfuls. A bearer given one will also knock a warning if anything follows the party.
          hides: On the trolley's lower shelf
          folk: Teasing the tongue with a spoon
          beast: Head down in an empty jar
        - name: The married pair
          draw: [2 pillar centre]
          seen: Two grey **arms** reach out of two pillars. The fingers miss each other by an inch, and are still straining.
          text: They are husband and wife. Join their hands with a ribbon, and they drop the roof on the party's next pursuer, for <damage 3d6>.
          hides: On the floor between the pillars, under a loose flag
          folk: Passing a crumb from one hand to the other
          beast: Pacing under the two arms
        - name: The scholar
          draw: [1 lectern wall]
          seen: An **alphabet** is chalked in a square beside a breathing hole. Someone inside is knocking in quick, counted bursts.
          text: The woman inside can spell, at one sentence a turn, and has the gossip of every wall. Her price is a page read aloud.
          hides: Under a loose stone, below the alphabet
          folk: Counting knocks, and losing their place
          beast: Listening at the hole, head on one side
        - name: The tired one
          draw: [1 rubble scattered]
          seen: The **roof** sinks an inch, and jerks up again. Snores come from a hole in the wall, and a long pin hangs beside it.
          text: Talk or the pin keeps this room's bearer awake. After a quiet turn he nods, and stones fall. All must <save dex> or take <damage 1d6>.
          hides: Under a stone that has already fallen
          folk: Singing loudly at the hole, on their shift
          beast: Crouched under the only sound beam
      specials:
        - name: The spare niche
          draw: [1 archway wall]
          seen: An empty **niche** has two handholds in its roof. They are polished, as though people had tried it for size.
          text: Whoever takes hold feels the whole floor as their own body, and learns where everything heavier than a dog is standing. They may drop one roof. Each round, they must <save str> or stay fixed until another takes their place.
        - name: The wall of shoes
          draw: [1 shelves wall]
          seen: Pairs of **shoes** are mortared into the wall, one for each bearer. A pair of clogs has worked loose.
          text: Whoever wears the clogs can walk into stonework and stand there unseen, breathing through a hole that opens for them. Each time they must <save con> to come out unaided. Otherwise friends need a turn and a pick.
      traps:
        - name: The spiteful bearer
          seen: A **slab** hangs low in the roof. An eye watches from a hole in the wall.
          text: The woman in the wall drops it on anyone who passes without greeting her. They must <save dex> or take <damage 1d6>. Then she hauls it up.
          avoid: Wish her good day, or cover the hole.
        - name: The false cache
          seen: A gold **ring** glints in crumbling mortar. Two knocks come from the wall, again and again.
          text: It is on the bearer's finger. A pull drags her arm out, and part of the roof falls. All must <save dex> or take <damage 1d6>.
          avoid: Ask her for it (<coins 25>), and offer a drink.
      dressing:
        - Warm breath comes from a hole in the wall, at the height of a mouth.
        - A plait of grey hair grows out of the mortar, down to the floor.
        - Ten toes show under the lowest course of stone. They curl as the party passes.
        - The wall bulges in the shape of a back, bent under a load.
      dungeon-treasures:
        - {text: "a silver trowel, made for laying one brick only (<coins 130>)", bulky: true}
        - the price of a daughter, still sealed in its bag and never spent (<coins 200>)
