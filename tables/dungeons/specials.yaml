specials:
  - name: Weighing room
    tone: wondrous
    needs: [built]
    draw: [1 scales centre]
    seen: A pair of iron **scales** stands taller than a man. In one pan a feather outweighs the anvil in the other.
    text: Two things left in the pans for a turn exchange weights until the next sunrise. It works on the living. The feather and the anvil are swapped for good.
  - name: Slow mirror
    tone: wondrous
    never: [natural]
    draw: [1 mirror wall]
    seen: A black **mirror** on the <drawn.wall> shows the room, but not the party.
    text: It runs one hour late. Turning the knob on its frame winds it back as far as a week, showing all who passed and what they carried. Each day wound back turns a lock of the winder's hair white.
  - name: Lending hand
    tone: grim
    never: [natural]
    draw: [1 statue wall]
    seen: A stone **miser** holds out a palm with ten gold coins on it. His other hand holds shears.
    text: Whoever takes the coins finds more beneath, up to <coins 200>. A week later, unless it has been put back with a tenth more, the borrower wakes short of one finger for each <coins 50> owed.
  - name: Calling shaft
    tone: grim
    needs: [natural]
    draw: [1 pit corner]
    seen: A **shaft** in the floor is ringed with burnt-out candles. Names are scratched all round its lip.
    text: Call down the name of someone dead, and they answer one question, knowing only what they knew. Then they beg for a rope. Whoever lowers one must <save str> or be pulled in, twenty feet, for <damage 2d6>. The bottom is empty.
  - name: Thirsty basin
    tone: wondrous
    draw: [1 fountain centre]
    seen: A **basin** brims with water that glows like a coal. Burnt-out torches are heaped around it.
    text: A flame held within a yard is sucked in, and the water brightens. Whoever drinks shines as a torch for six turns, through clothes, and cannot hide or be put out. It holds three draughts, and one more for each flame fed to it.
  - name: Mercy stone
    tone: grim
    draw: [1 altar centre]
    seen: A **slab** has two hollows for heads, side by side. One is stained. A mallet lies between them.
    text: If a corpse less than a day dead is laid in one hollow, and someone living is killed in the other, the corpse wakes with 1 <term hp>. A beast will do, but then the risen never speaks again. It works once a year.
  - name: Hunger bowl
    tone: grim
    draw: [1 bones scattered]
    seen: A wooden **bowl** on the floor is full of hot broth. The skeleton beside it has a belt with many added holes.
    text: The bowl refills for ever, and a draught heals 1d6 <term hp>, once a day. For a week after drinking, no other food stays down. Taken from this room, it stays empty.
  - name: Counterweight
    tone: plain
    needs: [built]
    draw: [1 machine wall]
    seen: A stone **block** hangs on a chain above a niche, where a purse lies. A windlass beside it has lost its pawl.
    text: The block drops when the purse (<coins 40>) is lifted, for <damage 2d6>, unless the windlass is held or jammed. Wound up again, it can be let fall on anything lured beneath. Its crash calls for an exploration roll.
  - name: Listening crack
    tone: plain
    seen: A cow's **horn** is wedged in a crack in the <wall>. The stone beside it is dark from leaning heads.
    text: A turn's listening gives the sounds of any one room on this floor, chosen by twisting the horn. Sound goes both ways, and anything said here meanwhile is heard there.
