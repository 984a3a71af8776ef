# Masters, hauntings and hunters whose story is written for one sort of monster.
tenancies:
  - name: The counted hoard
    tone: plain
    kind: master
    suits: [dragon, great]
    weight: 8
    who: <other.leader>, <other.a>, came into <other.room> young and is now too big to leave. <tenants.who> (<tenants.room>) carry in its food.
    want: The master wants the way out widened. The servants know what it would do outside, and are digging as slowly as they dare.
    rule: The master cannot leave its room, but hears any coin picked up on this floor, and names the sum aloud. That raises the alarm. It can reach twenty feet down any passage from its room.
    alarm: Shake the roof. Each turn for three turns, one intruder must <save dex> or take <damage 1d6> from falling stone.
    seat: Their leader, <tenants.leader>, has one arm left, and begs the party not to mention the tools hidden in <token>.
    other: It fills the room, and has worn the walls smooth. It talks before it kills, and gives <coins 300> and safe passage for the name of whoever is delaying the work.
    token:
      seen: Twenty sound **picks** lie under a sheet, beside twenty that have been carefully blunted.
      text: Told of them, <other.who> eats <tenants.leader>, and is out a month later to ravage the country. Threatened with telling, the servants do anything the party asks.
    traces: [Something was dragged through here that had four hooves and was still kicking., One small chip has been cut from the wall and a week of dates written beside it.]
    says: There's <other.a> stuck in <dungeon>, <here.way>, too big to get out. On still nights you can hear digging.
    fact: True. <tenants.who> are meant to be digging it out.
  - name: The feeder
    tone: grim
    kind: master
    mindless: true
    suits: [vermin, beast, reptile, ooze, plant, monster]
    unless: [great]
    weight: 2
    who: <other.leader>, <other.a>, breeds <tenants.who> (<tenants.room>) from <other.room>, and has raised them on human meat.
    want: The master wants fresh bodies, for the next brood is growing, and is to be loosed on the nearest farms.
    rule: Every sixth turn the master beats a pan, and all <tenants.who> go to <other.room> for one turn to be fed, leaving their rooms unguarded.
    alarm: Stop the feeding, and open every door between the brood and the intruders.
    seat: They lie among the rags of their meals, on a mat of boots, belts and hair.
    other: <other.leader> is bitten all over and does not mind, pays <coins 40> for any corpse, and guesses aloud at the party's weights.
    token:
      seen: A dented **pan** and a ladle hang over a stain.
      text: Beating it brings all <tenants.who> in three rounds. If no meat is thrown they eat whoever is nearest, even <other.who>.
    traces: [A barrow with a red wheel has been through here many times., Weights are chalked here beside the words PEDLAR and PEDLAR'S BOY.]
    says: Someone from <dungeon>, <here.way>, offered to buy our dead, and asked how the sick were doing.
    fact: <other.who> there feeds the dead to <tenants.many>, and is running short.
  - name: The threads
    tone: grim
    kind: master
    unless: [great]
    mindless: true
    who: <other.leader>, <other.a>, lies in a trance in <other.room>, and looks out through <tenants.who> (<tenants.room>).
    want: The master has been in them too long, can no longer find the way back, and wants a body with hands.
    rule: Whatever one servant sees, all know. They try to take one character alive to <other.room>, where the victim must <save wis> each turn or be the master from then on.
    alarm: Send every servant after the healthiest intruder, and ignore the rest.
    seat: They all turn at the same moment, and one scrapes HOLD STILL on the floor.
    other: <other.leader> lies thick with dust, with a red thread running from each finger. Only a wound wakes the body, and then it fights.
    token:
      seen: Red **threads** from all directions meet here in a knot as big as a fist. It twitches.
      text: Cut, it leaves the servants leaderless and sends <other.who> home, grateful enough to tell the catch in <goal>. Burnt, it kills <other.who>.
    traces: [A red thread runs along the floor and tightens when it is touched., Something without hands has tried again and again to write a name here.]
    says: One of those <tenants.many> from <dungeon>, <here.way>, sat outside our window all night. It watched my hands the whole time.
    fact: True. <other.who> there sees through them, and wants a new body.

  - name: Lights out
    tone: grim
    kind: haunting
    suits: [snuffer]
    who: <other.a> makes its rounds from <other.room>, putting the place to bed. <tenants.who> (<tenants.room>) have lost five who were tucked in and never woke.
    want: It wants everyone asleep, so that it can rest. <tenants.who> want their sleepers back.
    rule: At each clue on the exploration roll, the rearmost light goes out. When none is left it arrives, and one character must <save wis> or sleep until a cock crows. If destroyed, it is back in an hour.
    alarm: Put out every flame within two rooms of the noise.
    seat: Their leader, <tenants.leader>, keeps awake with a pin, and pays <coins 100> to have the sleepers woken. Five more lie here in a row, breathing once a minute.
    other: It stands beside a small, turned-down bed of its own. If a cock crows here, it lies down and fades, and all its sleepers wake.
    token: {seen: A tin **cockerel** on a bellows has been bound with rags., text: 'Squeezed, it crows and wakes any sleeper in the room. It has four crows left, and each calls for an exploration roll.'}
    traces: [Every wick here has been pinched flat., A skeleton lies under a blanket that has been tucked in very tight.]
    says: Don't lie down in <dungeon>, <here.way>. My cousin's been asleep there since harvest.
    fact: True. <other.a> puts visitors to bed, and only a cock's crow wakes them.
  - name: The empty coffin
    tone: grim
    kind: haunting
    suits: [late procession]
    who: <other.a> sets out from <other.room> every hour to look for its corpse. <tenants.who> (<tenants.room>) sleep sitting up, so as not to be mistaken.
    want: It wants a body to bury. <tenants.who> have sold it three of their own, and want strangers for the next.
    rule: It moves one room a turn, and takes up anyone that it finds lying down, fallen or asleep. Three turns later they are under the floor of <other.room>, with air for six. If destroyed, it is back in an hour.
    alarm: March to the noise, and wait beside the fight with the lid off.
    seat: Their leader, <tenants.leader>, offers the party drugged wine and the only beds. Drinkers must <save con> or sleep for three turns.
    other: The mourners stand round a row of filled graves, each with a stranger in it. Given the body from <token>, they bury it and follow it down.
    token: {draw: [1 bones corner], seen: 'A **corpse** in grave clothes is wedged in a cranny, with its fingers worn to the knuckle.', text: 'This is the one they mourn, who woke on the way and ran. It wears a ring (<coins 150>). The mourners accept it only with the ring on.'}
    traces: [Two lines of candle wax cross the floor and go round a sleeping place., Straps have been nailed to the wall to hold sleepers upright.]
    says: There's a funeral goes round and round in <dungeon>, <here.way>. They took my brother when he fell, and he was still shouting.
    fact: True. <other.a> buries whoever it finds lying down.
  - name: The dreamer's crown
    tone: grim
    kind: haunting
    suits: [kings nightmare]
    who: <other.a> is stabled in <other.room>, and rides <tenants.who> (<tenants.room>) in their sleep. They have begun to dream it awake.
    want: It wants a crowned head to live in. <tenants.who> want to crown a stranger.
    rule: At each clue on the exploration roll, the next exit leads back into the same room, once. At the third it is standing there. If destroyed, it is back when anyone on this floor sleeps.
    alarm: Fold the way out back on itself for three turns.
    seat: Their leader, <tenants.leader>, hails the best-dressed visitor as the lost heir, and offers <coins 100> and a coronation in <token>.
    other: It rocks an empty cradle with its hands. It goes into the first crowned head that it sees, and is trapped for good if that head is dead.
    token: {seen: 'A tin **crown** lies on a pillow, beside a skull.', text: 'A living wearer who meets <other.who> carries it away, and never again heals by sleeping. The crown also fits the skull.'}
    traces: [Hoofprints cross the ceiling., A heap of teeth lies here and all of them are the same tooth.]
    says: Everyone within a mile of <dungeon> has the same dream about a horse. It's <here.way>. My wife has stopped waking from it.
    fact: True. <other.a> lives there, and wants a sleeper with a crown.

  - name: One too many
    tone: grim
    kind: hunter
    suits: [hindmost]
    who: <other.a> from <other.room> passes for one of any company, and leads its members off singly. <tenants.who> (<tenants.room>) were thirty.
    want: It wants never to be left behind again, and keeps its friends where they cannot go. <tenants.who> want to know which of them it is.
    rule: Once the exploration roll gives a clue, it is in the party. Speak of one more character than there is, and have it propose splitting up. It attacks whoever is alone with it, and drags them to <other.room>.
    alarm: Run up with the rest, and offer to guard the wounded.
    seat: Their leader, <tenants.leader>, always counts one more head than there are beds, and pays <coins 120> to be rid of the extra one.
    other: Twenty dead companions sit roped in a ring, with one place left. It is at home 1 time in 6. A catch lives for three turns.
    token:
      seen: A **muster roll** is nailed up, with one line that the eye slides off.
      text: Traced with a finger, the line reads PERRIN, LEFT AT THE FORD. Called by that name and waited for, <other.who> follows the party out and is gone at sunrise.
    traces: [Five bowls are set out here and only four have been eaten from., WHO WAS THAT is scratched here beside a row of names.]
    says: Four went into <dungeon>, <here.way>, and four came out, and only three had mothers here.
    fact: True. <other.a> there joins any party.
