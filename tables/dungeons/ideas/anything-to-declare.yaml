ideas:
  - name: Anything to declare
    tone: wry
    where: [cave, smugglers, fort]
    names: [the Toadstool Customs, the Nether Frontier, Dutyhollow]
    text: <founder> of <age> let this place to the fairies as a customs house. Goods become whatever they are declared to be, which keeps the books correct.
    rule: At each room's white line, a voice asks the party to declare one thing. Until the next line it really is what they called it, at its own size, if they can give one honest reason. The duty is any trifle. If they declare nothing, their best weapon is seized, and reappears beside the prize.
    tenants: [smuggler, goblin, fey, bristle hob]
    folk:
      - Stuck at a white line, trying to think in what sense a shovel is a ham
      - Cutting the buttons off a prisoner, to pay the duty
      - Marching on <there> with ladles, which they intend to declare as maces
      - Eating a boot very quickly, before anyone has to leave the room
    beasts:
      - Stamped PERISHABLE in violet ink
      - Trailing a label that says LAPDOGS, and doing their best
      - Held up at a white line, with nothing to declare
    traces:
      - A toothpick lies just inside the white line, with a sword's dried blood on it.
      - A notice reads, GOODS ARE AS DESCRIBED. THE MANAGEMENT DOES NOT MAKE MISTAKES.
      - A drift of buttons, crusts and milk teeth lies beside the white line, neatly receipted.
    clue: A tiny notice reads, SEIZED GOODS MAY NOT LEAVE. RUBBISH MUST BE REMOVED AT ONCE.
    prize: a confiscated crown of moonstones
    goal:
      name: The bonded store
      draw: [1 cage centre, 1 hoard on]
      seen: A cage of brambles holds centuries of seized swords, and a moonstone **crown**. A white line runs round it, beside a very small desk.
      text: Anything may be taken out, but must be declared. The brambles stop valuables and weapons, for <damage 2d6>. Declared as rubbish, with a reason (nobody has wanted it for years), the crown (<prize.worth>) is waved through. It recovers at the next line.
    pieces:
      ruins:
        - id: border-moved
          text: The border moved three hundred years ago, and the notice of this is still held for inspection.
          traces: [A signpost points to ELFLAND and has been crossed out by someone very short., A skeleton waits at the white line with its bag open.]
      entrances:
        - {id: striped-pole, opening: cave, text: "A striped pole bars a hole in the hill, at shin height. A card on a toadstool says HAVE YOUR REASONS READY."}
      dungeon-hooks:
        - {id: my-treasure, text: "A farmer sheltered here, and introduced his wife at the line as his treasure. She was too heavy to carry out, and he fears that somebody will spend her."}
      tenancies:
        - name: The importers
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) live like lords on gravel, straw and ditchwater, all favourably declared. They are getting very thin.
          want: Fresh reasons, since the voice has begun to sigh at theirs. Failing that, a real cheese.
          seat: Their leader, <tenants.leader>, was declared a genius on the way in, and dares not leave the room. The advice given here is excellent, and costs one day's real food.
          lair:
            name: The lap of luxury
            draw: [1 table centre, 1 bed wall]
            seen: A **banquet** is laid beside a feather bed. A drumstick that has rolled over the white line is a stone.
            text: It tastes wonderful, but turns back to gravel inside the eater at the next line, for <damage 1>.
            hides: In a chamber pot, as the only thing here that looks worthless
          token:
            seen: A swollen **dictionary** lies open on the floor, with a mushroom for a bookmark.
            text: It gives a second meaning for everything. Once a day it supplies a reason that the voice must accept. <tenants.who> would give their hoard for it.
          traces: [A pebble here has tooth marks in it and part of a tooth., A list of words for straw has only PALLIASSE left uncrossed.]
          says: They dine off gold every night at <dungeon>, <here.way>.
          fact: True, in one room. Elsewhere it is slate.
        - name: The acting inspector
          kind: master
          who: <other.a> (<other.room>) declared itself the Inspector, on the ground that it was having a look round. <tenants.who> (<tenants.room>) have to carry out its searches.
          want: It wants to keep the post without ever crossing another line. The staff want it to step outside for a moment.
          rule: Each hour it sends staff to seize one thing that the party has declared. They must honour any receipt. If it leaves its room, it is nobody, and they all know it.
          seat: Their leader, <tenants.leader>, has tried a false fire, a false birthday and a real fire. Anyone who gets the Inspector over the line may have back everything ever seized.
          other: It may overrule any declaration made in this room, and does. It cannot resist correcting a mistake, however far off.
          lair:
            name: The Inspector's office
            draw: [1 throne far-wall, 1 table centre]
            seen: A **desk** stands as far from the white line as it will go. Meals have been pushed towards it with a rake.
            text: Its stamp makes a declaration last across three lines. There is ink for four more.
            hides: In a tray marked PENDING
          token:
            seen: A **pot** of white paint stands here, with a brush made from one eyebrow.
            text: It paints ten feet of new line, which works like any other. A line could be painted round a desk, or just in front of one.
          traces: [A pack has been searched so thoroughly that it is now thread., A notice says that the Inspector is not coming out to look at anything.]
          says: The Inspector at <dungeon>, <here.way>, holds a commission from the Queen of Elfland.
          fact: False. <other.who> walked in and said so.
      rooms:
        - name: Worked examples
          draw: [1 table centre]
          seen: A white line crosses a **table**. A walking stick lies over the line, and its far half is a living leg.
          text: A card says, DECLARED AS A THIRD LEG. REASON, HE LEANS ON IT. PASSED. Anything laid here may be tried out free of duty.
          hides: Under the card, declared as a paperweight
          folk: Sliding a spoon to and fro across the line
          beast: Being kicked by the stick
        - name: The duty room
          draw: [1 scales centre]
          seen: Thimble-sized **scales** stand among sacks labelled BUTTONS, CRUSTS, SNEEZES and TUNES. A sign says NO GOLD, WE HAVE SEEN WHAT IT DOES.
          text: A handful of buttons pays the duty ten times. Opening the sack of sneezes makes everyone in a room sneeze, even those hiding.
          hides: In a sack labelled REFUSED
          folk: Trying to sneeze into the pan
          beast: Head down in the crusts
        - name: Quarantine for animals
          draw: [1 cage wall]
          seen: A **cage** inside the white line is labelled OLD GOAT. It holds a goat's skeleton, wearing a grandfather's spectacles.
          text: The grandfather was declared in a temper, and his family never came back. The spectacles show what any declared thing really is.
          hides: In the manger, under a will
          folk: Being careful not to call anyone names
          beast: In the cage, with the door open
        - name: The waiting room
          draw: [1 bench wall]
          seen: Cobwebbed **luggage** is piled along a bench. Every label has been much altered, and one trunk now says ONLY A BIT CURSED.
          text: The trunk bites, for <damage 1>. It holds six blank labels, which declare a thing silently and need no reason.
          hides: In a hatbox labelled NOTHING
          folk: Rehearsing a speech about a crowbar
          beast: Asleep in a carpet bag
        - name: Prohibited imports
          draw: [1 shelves wall]
          seen: Horseshoes, church bells and salt are displayed behind thorns, under a **notice** saying THESE WILL BE SEIZED, WITH TONGS.
          text: The fairies dread iron. A party carrying a horseshoe passes three lines without declaring anything. At the fourth, the horseshoe is seized.
          hides: Inside a bell, where no officer will reach
          folk: Hooking out a horseshoe with a stick
          beast: Licking the salt
        - name: The heart of gold
          draw: [1 body centre]
          seen: A dead traveller lies just past the white line, looking kindly. His companions have left a saw, and a **receipt**.
          text: It reads, ONE HEART OF GOLD. REASON, EVERYONE SAYS SO. The heart is still inside him, and is gold (<coins 50>) in this room only.
          hides: In his pack, left to the poor
          folk: Holding the saw, and feeling bad
          beast: Nosing at his waistcoat
        - name: Appeals
          draw: [1 lectern centre]
          seen: A **lectern** faces three acorns in wigs. Past rulings cover the wall, beginning with A DOOR IS NOT A JAR.
          text: The acorns are judges. A turn's pleading wins back one seized thing on 3 in 6, or 4 in 6 with compliments.
          hides: Under the senior wig
          folk: Addressing the middle acorn as my lord
          beast: Eyeing the acorns hungrily
        - name: The searching room
          draw: [1 table centre]
          seen: Dozens of tiny **gloves** hang over a table, on which a boot has been taken apart into its ninety pieces and labelled.
          text: They search anyone who lies down, and lay out all that is hidden, including curses, ticks and whatever a friend has stolen.
          hides: In the boot's false heel, awaiting a label
          folk: On the table, giggling helplessly
          beast: Being patted down
      specials:
        - name: Export desk
          draw: [1 table far-wall]
          seen: A **seal** of green wax warms over a glow-worm's lantern. The sign says, FOR GOODS LEAVING THE REALM. NO RETURNS.
          text: Whatever is sealed stays as last declared for a year and a day, anywhere. There is wax for two. The duty is one thing that the owner will miss, such as whistling or a middle name. Sealed money turns to leaves.
        - name: Nothing to declare
          draw: [1 archway centre]
          seen: A green **arch** of hazel is marked NOTHING TO DECLARE. Sets of empty clothes lie just beyond it, in walking attitudes.
          text: Whoever goes through has been declared as nothing. They drop all that they wear and carry, and cannot be seen, heard or hurt until they have crossed three white lines. They can lift nothing, and come back wherever they then are.
      traps:
        - name: The second line
          seen: A second **line**, rather fainter, runs under the dust a yard beyond the first.
          text: Crossing it unawares counts as smuggling. The leader's boots are seized, and the floor beyond is thistles, for <damage 1>.
          avoid: Stop, and declare something else.
        - name: Taken down in evidence
          seen: A **quill** hovers by the white line, over a scroll headed REMARKS.
          text: The next thing that anyone is called here, such as ass or lump, counts as declared. They must <save wis> or become that thing until carried over a line.
          avoid: Keep silent, or pay someone a useful compliment.
      dressing:
        - The white line here has been freshly painted, round a sleeping snail.
        - A very small voice clears its throat, and a very small pen is dipped.
        - Every stone here has been stamped PASSED in violet.
        - A notice at ankle height says WAIT BEHIND THE LINE UNTIL CALLED.
      dungeon-treasures:
        - a gold snuffbox, labelled SAMPLE OF NO VALUE (<coins 160>)
        - {text: "a bolt of cobweb silk, with the duty unpaid (<coins 130>)", bulky: true}
