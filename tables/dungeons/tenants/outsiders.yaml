# Why a group that talks is here, when it has no part in the tenants' story.
outsiders:
  - id: driven-better-rooms
    tone: plain
    text: They were driven from better rooms by <tenants.who>, and will guide anyone to <tenants.room> who promises a fight there.
  - id: came-prize-fell
    tone: plain
    text: They came for the prize, and fell foul of the catch in <goal>. They tell what happened for <price 30>, and want no more of it.
  - id: lost-nine-days
    tone: plain
    text: They have been lost for days, and follow anyone who looks sure of the way. Shown daylight, they pay <coins 40>.
  - id: charge-head-cross
    tone: plain
    text: They charge <price 5> a head to cross, and give a knotted cord as a token. Its bearer may rest here under guard.
  - id: sitting-own-dying
    tone: plain
    text: They are sitting with one of their own, who is dying of a bite. Any healing makes them allies for a day; any noise, enemies.
  - id: sell-torches-rope
    tone: plain
    text: They sell torches, rope and stale water at three times the price, and follow any buyer who shows a full purse.
  - id: waiting-rob-whoever
    tone: wry
    text: They are waiting to rob whoever brings the prize out. They wave the party on with good wishes and true directions to <goal>.
  - id: holding-cord-runs
    tone: grim
    text: They are holding a cord that runs into a crack, with a comrade on the far end. It has gone slack. They pay <coins 50> to whoever dares pull it in. It brings out a belt.
  - id: hiding-noise-take
    tone: wry
    text: They are hiding from a noise that they take for a demon, and pay <coins 25> to be rid of it. It is one of them, grinding teeth while asleep.
  - id: sworn-kill-murdered
    tone: plain
    text: They have sworn to kill one <tenants.one> for a murdered sister, and cannot tell which. They pay <coins 40> for any, alive.
  - id: starving-just-drawn
    tone: grim
    text: They are starving, and have just drawn lots. Three rations save the loser, who then serves the giver for a month.
  - id: exiles-may-go
    tone: plain
    text: They are exiles, who may go home when they bring back a stranger's sword, won fairly. They offer single combat to first blood.
  - id: mapped-room-within
    tone: plain
    text: They have mapped every room within three of this one, traps and all, and trade a look for a map of anywhere else.
  - id: hire-day-paid
    tone: plain
    text: They hire out at <price 10> each a day, paid first. They fight well until one is killed, and then change sides.
  - id: burying-chief-loose
    tone: plain
    text: They are burying their chief under loose stones, with a purse of <coins 60>. Whoever adds a stone is a guest. Whoever takes the purse is hunted.
  - id: fever-warn-party
    tone: plain
    text: They have a fever, and warn the party off. Anyone who comes within ten feet must <save con> or heal nothing for three days.
  - {id: following-a-dream, tone: wondrous, text: "They all dreamt of <goal> on the same night, and have walked for a year to see it. They want nothing from it, and guard anyone who takes them there."}
  - {id: carrying-the-fire, tone: wondrous, text: "They are carrying a flame that has not gone out since their people began, and are short of fuel. A torch lit from it cannot be blown out. They trade that for oil."}
  - {id: selling-a-captive, tone: grim, text: "They have a captive on a cord, whom they send first through every door. They sell him for <price 30>. He knows one trap on this floor, by the loss of a hand."}
