ideas:
  - name: The informer's house
    tone: grim
    where: [prison, library, palace]
    names: [the House of Ears, Tell-All, the Good Neighbour]
    text: <founder> ruled <age> by having each inform on the rest. A brass ear is set in every room, and the place still acts on what it hears.
    rule: Tell a brass ear of a theft, lie or killing, and who did it. If it is true, chains seize the doer, anywhere here, for an hour, and a coin drops for the teller. If false, they seize the teller. Each deed serves once, so one confessed first is harmless. Breaking free takes <term force>.
    tenants: [cultist, wererat, kobold, goblin, gallows judge]
    folk:
      - Walking in pairs, each watching the other's mouth
      - Holding a cushion over a brass ear while they talk
      - Racing one another to <there>, each shouting the other's name
      - Reciting everything that they did today to the wall, in a flat voice
    beasts:
      - Trailing a yard of broken chain, and accused of something long ago
      - Worrying at a skeleton that hangs in chains
      - Shying away from a brass ear, which has turned to follow
    traces:
      - Two skeletons hang in chains, face to face, each pointing at the other.
      - A small coin lies under the brass ear. Nobody has been willing to pick it up.
      - Scratched by the ear, TELL IT YOURSELF BEFORE YOUR FRIENDS DO.
    clue: Scratched under a shelf, THE FIRST EAR NEVER HEARD A WORD AGAINST ITS MAKER, WHO DROWNED A BROTHER.
    prize: the first ear of beaten gold
    goal:
      name: Where the pipes meet
      draw: [1 throne far-wall]
      seen: Hundreds of brass pipes run into one gold **ear**. A withered figure sits with its head pressed to it, and both arms round it.
      text: The withered figure is <founder>. Denounce the founder truly, and chains drag the body off the ear (<prize.worth>) for good. Touch it otherwise, and the corpse recites the toucher's worst deed. The chains come tight, for <damage 2d6>.
    pieces:
      ruins:
        - id: all-at-once
          text: In one night of panic everybody denounced everybody, hour after hour, until thirst ended it.
          traces: [A skeleton in chains has stretched one foot towards a water jug., A heap of small coins has buried a chained man to the ankles.]
      entrances:
        - {id: lions-mouth, opening: door, text: "A small door opens on a screened path, so that callers cannot be seen. The brass ear beside it is polished by lips."}
      dungeon-hooks:
        - {id: who-told, text: "A woman's husband was hanged on a whisper. She has heard that this place knows truth from lies, and has five neighbours' names to try."}
      tenancies:
        - name: The sworn silent
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) swore never to speak to the ears. Each night one of them is chained, and robbed while helpless.
          want: To know which of them is telling. They mean to draw lots and kill one, if nobody finds out.
          seat: Their leader, <tenants.leader>, is the informer, and is saving up to flee. They welcome strangers, ask warmly about their adventures, and remember every theft and killing.
          lair:
            name: The stopped ear
            draw: [1d2+1 bed wall]
            seen: The brass **ear** here is plugged with wax. The beds have been dragged as far from each other as they will go.
            text: The plug lifts out, and is worn smooth with handling.
            hides: Behind a loose stone, with each one's share in a separate knot
          token:
            seen: A **stocking** full of small coins hangs behind the brass ear, out of sight of the doorway.
            text: The coins are all informer's pay (<coins 20>). The darning matches the leader's other stocking.
          traces: ["Chalked on the wall, I KNOW IT IS YOU.", A blanket lies under a set of open chains. Someone sat up with a friend.]
          says: The gang at <dungeon>, <here.way>, are the best listeners you could meet.
          fact: True. The leader of <tenants.who> saves up what guests let slip, to have them chained.
        - name: The confessor
          kind: master
          who: <other.a> (<other.room>) owns <tenants.who> (<tenants.room>), because it knows something that each of them has done.
          want: It wants a secret from everyone who enters. Its servants want something to tell about it.
          rule: It hears all that is said aloud near any ear. If it learns of a deed of the party's, it keeps that until they are in a fight, and then tells.
          seat: Their leader, <tenants.leader>, could be free by confessing, but the deed was against the rest of the band. They hint that the master never lets anyone go to <token>.
          other: It sits within a whisper of an ear, and offers safe passage for one shameful truth from each. It has confessed every deed of its own but one.
          lair:
            name: The listening post
            draw: [1 throne centre, 1 shelves wall]
            seen: Brass **pipes** bend down round a chair like reeds. Voices come thinly out of them, and one sounds like the party's own footsteps.
            text: Each is tagged with a room. A listener hears whatever is going on there.
            hides: In pigeonholes, each sum wrapped in the secret that it was paid to keep
          token:
            seen: A **body** has been pushed behind a panel, with its mouth sewn shut. One hand is closed on a scrap of cloth.
            text: The cloth says, in blood, that <other.who> killed the writer for refusing to tell. No ear has heard this.
          traces: [A servant has begun a confession on the wall and scratched it out., A bent pipe has been newly soldered to the back of the ear.]
          says: Those who serve at <dungeon>, <here.way>, would die for their master.
          fact: False. <tenants.who> hate <other.who>, which knows what each has done.
      rooms:
        - name: The whispering stalls
          draw: [1 bench wall]
          seen: Curtained **stalls** line one wall, each with a brass ear and a coin cup. Over them is carved WHO, AND WHAT, AND BE SURE.
          text: In one, a skeleton is chained in mid-whisper. Its slate says, I ONLY GUESSED. Charges whispered in a stall cannot be overheard.
          hides: In a jammed coin cup
          folk: Slipping out of a stall with their hood down
          beast: Behind a curtain, with feet showing
        - name: The family table
          draw: [1 table centre]
          seen: Five skeletons sit chained at dinner. A sixth **chair** is free, beside the brass ear, with five coins stacked on its plate.
          text: The sixth diner informed on the rest, and left their key unused on the seat. It frees any one person from the chains, once.
          hides: Under the free chair's cushion
          folk: Sitting in the free chair, counting the coins
          beast: Under the table, among the chained feet
        - name: The schoolroom
          draw: [1 lectern wall, 1 bench centre]
          seen: A brass ear is set at a child's height. The **slate** above it reads, WHAT DID FATHER TAKE? WHAT DID MOTHER SAY?
          text: This ear takes guesses. A false charge costs nothing here, but a true one chains for only a turn.
          hides: In the jar of prizes
          folk: Trying one name after another, on their knees
          beast: Under the smallest bench
        - name: The files
          draw: [1 shelves wall]
          seen: A brass ear drives a **pen** across a roll of paper. The rolls fill the walls, and the newest describes the party.
          text: A turn's search finds one crime, not yet told to an ear, of any creature living here. The party's thefts here are recorded too.
          hides: Inside a fat roll marked DECEASED
          folk: Hunting for their own roll, to eat it
          beast: Nested in shredded testimony
        - name: The morning wash
          draw: [1 trough wall]
          seen: Kneelers face a row of brass ears, under the words SAY IT FIRST. The **chains** here have rusted from lack of use.
          text: Whoever tells of their own deed is chained for one round only. The ear then repeats it loudly, for their friends to hear.
          hides: Under a kneeler worn through to the wood
          folk: Muttering a long list, and counting on their fingers
          beast: Stretched along the kneelers
        - name: The deaf corner
          draw: [1 rubble corner]
          seen: The brass **ear** has been hammered flat. Every inch of wall is written over with things that people needed to say.
          text: No chain reaches this room, and nothing said here is heard. Spoiling any other ear takes a noisy turn, and chains the spoiler.
          hides: Behind the words I STILL LOVE HER
          folk: Saying what they think of their leader
          beast: Sound asleep under the flattened ear
        - name: The chain loft
          draw: [1 chain centre, 1 wheel wall]
          seen: Oiled **chains** run from a great drum into holes in the walls. They stir whenever anyone speaks a name.
          text: A spike in the drum stops all arrests until it shears, at the third. Turning the drum backwards frees everyone now held.
          hides: In the grease tub
          folk: Filing quietly at one link
          beast: Up on the drum, black with oil
        - name: The good citizen
          draw: [1 statue centre]
          seen: A bronze **woman** whispers behind her hand into a brass ear. Her medal says, NINETY NAMES. Her face is crusted with spit.
          text: Her medal comes off. Its wearer is believed once, even in a lie, and the medal then cracks.
          hides: In her bronze apron
          folk: Spitting, from habit
          beast: Behind her skirts
      specials:
        - name: The mouth
          draw: [1 head wall]
          seen: Among all the ears is one brass **mouth**, with its lips a little parted. Under it is cut, ONE FOR ONE.
          text: Tell it a true secret about a friend, and it answers one question about anyone in this place. It then gives the friend's secret to the next enemy who passes, and says who told. It deals once with each person.
        - name: The surety
          draw: [1 cage centre]
          seen: An open iron **cage** has a brass ear inside it. Over the gate is cut, IT WAS I.
          text: Whoever steps in and claims another's deed is held for an hour and branded, for <damage 1d4>. The true doer goes free, and everyone in the world who knew of the deed now remembers the branded one doing it.
      traps:
        - name: The dropped purse
          seen: A fat **purse** lies under a brass ear. A tin bird on a perch is watching it.
          text: The bird cries theft on whoever lifts it. Chains hoist them to the roof for an hour, then drop them for <damage 1d6>. The purse holds washers.
          avoid: Hood the bird, or confess before it can speak.
        - name: The question
          seen: A brass **mask** asks each who passes, "Have you ever killed?" Chains lie coiled below it.
          text: A lie is reported at once. The liar is dragged against the wall for <damage 1d6>, and held there for an hour.
          avoid: Answer truly, or say nothing.
      dressing:
        - The brass ear in the wall is warm, and has small hairs in it.
        - An inch of chain slides out of a hole whenever someone whispers.
        - Over the brass ear is painted, A FRIEND WOULD TELL.
        - A pair of shackles hangs by the ear, with hands still in them.
      dungeon-treasures:
        - {text: "an informer's velvet mask, with a silver tube to change the voice (<coins 120>)", bulky: true}
        - a necklace of sixty reward coins, each scratched with a name (<coins 190>)
