ideas:
  - name: The rising water
    tone: grim
    where: [sewer, smugglers, mine, cave]
    names: [the Drownings, Deadman's Measure, the Wet Grave]
    text: <founder> of <age> let the water in on sixty workers, to save a cargo. They lie in it still, and it rises for every death.
    rule: A foot of water lies in the low parts of every room, with a drowned body in it. Each killing here raises it a foot throughout. At three feet all move at half speed; at six they swim. Each drowned body laid somewhere dry, a turn's work, lowers it a foot until wetted again.
    tenants: [smuggler, zombie, swimmer]
    unless: [furnace bull, furnace newt, cinder giant]
    folk:
      - Wading with padded clubs and a net, and no edged weapon among them
      - Floating a drowned man towards <there> on a plank
      - Nursing a wounded enemy, and begging him to hold on
      - Staring at a notched pole, and asking each other who has died
    beasts:
      - Crowded on a floating plank, with a drowned hand holding its edge
      - Pushing through the water, with the drowned turning to follow
      - Hung with weed from the last time that the water rose
    traces:
      - Tide lines climb the wall a foot apart. A name is scratched beside each.
      - A drowned woman lies just under the surface, holding up her arms to be lifted.
      - Daubed on the roof, LET THEM RUN. FOR PITY'S SAKE DO NOT KILL THEM.
    clue: Scratched above the water, LIFT OUT SIX MORE THAN YOU KILL, AND THEY WILL LET GO.
    prize: the sealed chest of saffron
    goal:
      name: The saved cargo
      draw: [1 pool centre, 1 chest on]
      seen: A sealed **chest** lies in a flooded hollow. A dozen of the drowned have hold of it, and of <founder>.
      text: The hollow goes five feet below the floor. Lower the water until it too is dry, and they let go of the chest (<prize.worth>). Whoever pulls at it or them before that must <save str> or be held under, for <damage 2d6>.
    pieces:
      ruins:
        - id: the-reckoning
          text: The widows came for the overseers with knives, and the water was at the roof before they understood.
          traces: [A kitchen knife and an overseer's whistle lie together under the water., Fingernails have marked the roof.]
      entrances:
        - {id: gauge, opening: water, text: "Steps go down into still water. A post beside them is marked in feet, with a skull cut at each mark. Wreaths float against it."}
      dungeon-hooks:
        - {id: grandfather, text: "An old woman's bed is wet every morning with cold, gritty water. She will give her house to have her forefather carried out. He wears a red neckcloth."}
      tenancies:
        - name: The truce
          kind: band
          unless: [undead, spirit, fiend, construct, swimmer]
          who: <tenants.who> (<tenants.room>) hide here because nobody dares kill them. They hold seven prisoners whom they cannot feed, free or be rid of.
          want: The prisoners taken far away, by someone who will not let them lead the law back.
          seat: Their leader, <tenants.leader>, meets any threat by putting a knife to a prisoner's throat and pointing at the water. The band has a raft, and the party has not.
          lair:
            name: The raft
            draw: [1 boat centre]
            seen: A **raft** of barrels is moored to the roof, with bedding on it. A row of collars is bolted to the wall, four feet up.
            text: The prisoners wear the collars. At four feet of water they drown together, and that fills the whole floor to the roof.
            hides: In one of the raft's barrels
          token:
            seen: A drowned turnkey drifts face down, with a **key** on a cord round his neck.
            text: It opens all the prisoners' collars. Without hostages the band will come to terms at once.
          traces: [A cudgel wrapped in sheepskin floats by., A blown-up bladder is tied to the roof for a time of need.]
          says: The law went into <dungeon>, <here.way>, killed two, and never came out.
          fact: Nearly true. The water rose, and <tenants.who> took the survivors prisoner.
        - name: The sixty-first
          kind: haunting
          unless: [late procession, walled-up host, black dog, king's nightmare, unburied king, myling, afterword]
          who: <other.a> walks from <other.room>. It was the one who turned the wheel, and it cannot bear the drowned to be seen. <tenants.who> (<tenants.room>) are trying to lift them out.
          want: It wants the water deep enough to hide what it did. They want their forebears buried.
          rule: Ripples run ahead of it. Each time that it is rolled, it first tips one lifted body back into the water. It attacks the weakest creature present, on any side, for the sake of the foot that it gains.
          seat: Their leader, <tenants.leader>, has lifted the same ancestor out nine times. They lend a raft to anyone who will stand guard over the dead.
          other: It strains at the wheel, trying to turn it back. Read the order from <token> aloud, and help it turn. Then it goes, and the water falls two feet.
          lair:
            name: The sluice wheel
            draw: [1 wheel far-wall]
            seen: A rusted **wheel** stands out of the water. The drowned lie round it in a ring, and rags have been tied over their eyes.
            text: Turning it back takes two people and <check str>. Uncovering a face drives what walks here off for a turn.
            hides: In a purse hung on the wheel, with a month's extra wages never spent
          token:
            seen: A corked **bottle** knocks against the wall, with a paper in it.
            text: It says, OPEN THE SLUICE. THE MEN ARE ALL OUT. It is signed by <founder>, who knew that they were not.
          traces: [A wet trail leads from a dry ledge back down to the water., A drowned man's face has been covered with a flat stone.]
          says: You can pull the dead out of <dungeon>, <here.way>, but they're back in by morning.
          fact: True. <other.who> there puts them back.
      rooms:
        - name: The gauge
          draw: [1 pillar centre]
          seen: A notched **post** stands in the water, with a drowned man hugging its foot. Beside each notch, someone has written who died.
          text: The list shows what raises the water. Killing a mule, a dog or a ghoul did. Smaller creatures and natural deaths did not.
          hides: In a tin nailed to the top of the post
          folk: Cutting a new notch
          beast: Clinging to the post
        - name: The drying shelves
          draw: [1 shelves wall]
          seen: Three of the drowned lie on high **shelves**, with folded hands. Three old tide lines stain the wall above the water.
          text: There is room for four more bodies, seven feet up. Tipping these three back in raises the water three feet at once.
          hides: Under the head of the topmost
          folk: Combing out a drowned woman's hair
          beast: On the one dry shelf
        - name: The victors
          draw: [1 bones scattered]
          seen: Eight robbers lie hacked under the water. Four **swordsmen** lie on top of them, unwounded, with their armour half unbuckled.
          text: They killed the robbers, and drowned when the water rose eight feet. One holds a pigskin which, blown up, floats a person in mail.
          hides: In a pack wedged against the roof
          folk: Groping for a sword with one foot
          beast: Standing on a breastplate
        - name: The chain of hands
          draw: [1 body wall]
          seen: The **drowned** stand on one another's shoulders, out of the water and up the wall. The topmost holds an empty cradle.
          text: They lifted a baby to safety. All three can be laid somewhere dry in a single turn, which lowers the water three feet.
          hides: In the cradle
          folk: Steadying the lowest of them
          beast: In the cradle
        - name: The slaughter pen
          draw: [1 cage wall, 1 boat centre]
          seen: A laden **boat** sits aground in the shallows, beside a pen full of goats' skulls. A drowned man lies across its bow.
          text: The crew killed goats to raise the water. The boat floats in two feet, holds six, and fits through doorways.
          hides: Under the boat's stern seat
          folk: Trying to rock the boat free
          beast: In the bottom of the boat
        - name: The air pocket
          draw: [1 body corner]
          seen: A **hollow** in the roof is black with candle soot. A drowned man floats below, with a pencil in his fist.
          text: It holds air for four, however high the flood. He wrote there that the water falls a foot each quiet day, down to one.
          hides: On a ledge inside the hollow
          folk: Fixing a rope up to the hollow
          beast: Nosing at the drowned man
        - name: The surgeon's table
          draw: [1 table centre]
          seen: A **table** is propped above the water on barrels. The skeleton on it wears manacles, and has been bandaged with enormous care.
          text: His captors nursed him because one more death would have drowned them. The surgeon's kit beside him will keep three dying creatures alive.
          hides: In the surgeon's bag
          folk: Boiling bandages on a floating brazier
          beast: On the table, out of the wet
        - name: The chained gang
          draw: [1 bench wall]
          seen: Six **drowned** sit along a sunken bench, chained by the ankle. They lean towards the party, and raise their arms.
          text: Filing through the chain takes three turns. Once laid dry, each whispers one true thing about a room nearby.
          hides: Under the bench, in a dinner pail
          folk: Working at the chain with a worn file
          beast: Crossing on their shoulders
      specials:
        - name: The pump
          draw: [1 machine centre]
          seen: Four of the drowned stand at the handles of a **pump**. A fifth place is empty, and its handle is worn bright.
          text: If someone living takes it, all five pump, and the water falls a foot each turn. It returns an hour after they stop. After each turn the living one must <save con> or cough up water, for <damage 1d4>.
        - name: The font
          draw: [1 fountain centre]
          seen: A stone **basin** stands clear of the flood. The drowned kneel round it, holding out a ladle.
          text: A drinker counts as dead, and the water rises a foot. For a day they can breathe water, and the drowned let them take anything. Each turn out of the water, they must <save con> or choke for a round.
      traps:
        - name: The hanging goat
          seen: A **cage** hangs over the water by a thin cord. Something in it bleats weakly.
          text: A sunken tripwire drops it. The three goats inside drown in four rounds, raising the water three feet, unless it is lifted with <check str>.
          avoid: Feel ahead with a pole, or tie off the cage.
        - name: The ones who clutch
          seen: White **fingers** break the surface in a patch, opening and closing.
          text: They seize any wader and try to climb. The victim must <save str> or be pulled under, for <damage 1d6> and the loss of any light.
          avoid: Offer a pole or rope, and pull the body out.
      dressing:
        - A drowned face looks up through the water, and follows the light.
        - Weed hangs from the roof. Below, a drowned man bumps against the wall.
        - The water trembles and creeps up the wall whenever a blade is drawn.
        - Tide lines ring the walls, each with a little skull scratched beside it.
      dungeon-treasures:
        - an overseer's silver whistle, which only bubbles (<coins 100>)
        - {text: "sixty unclaimed wage packets, strung on a wire (<coins 240>)", bulky: true}
