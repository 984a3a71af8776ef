# Why a group that talks is here, when it has no part in the tenants' story.
outsiders:
  - id: driven-better-rooms
    text: They were driven from better rooms by <tenants.who>, and will guide anyone to <tenants.room> who promises a fight there.
  - id: came-prize-fell
    text: They came for the prize, and fell foul of the catch in <goal>. They tell what happened for <coins 30>, and want no more of it.
  - id: lost-nine-days
    text: They have been lost for nine days, and follow anyone who looks sure of the way. Shown daylight, they pay <coins 40>.
  - id: charge-head-cross
    text: They charge <coins 5> a head to cross, and give a knotted cord as a receipt. Its bearer may rest here under guard.
  - id: sitting-own-dying
    text: They are sitting with one of their own, who is dying of a bite. Any healing makes them allies for a day; any noise, enemies.
  - id: sell-torches-rope
    text: They sell torches, rope and stale water at three times the price, and follow any buyer who shows a full purse.
  - id: waiting-rob-whoever
    text: They are waiting to rob whoever brings the prize out. They wave the party on with good wishes and true directions to <goal>.
  - id: holding-cord-runs
    text: They are holding a cord that runs into a crack, with a comrade on the far end. It went slack yesterday. They pay <coins 50> to whoever dares pull it in. It brings out a belt.
  - id: hiding-noise-take
    text: They are hiding from a noise that they take for a demon, and pay <coins 25> to be rid of it. It is one of them, grinding teeth while asleep.
  - id: sworn-kill-murdered
    text: They have sworn to kill one <tenants.one> for a murdered sister, and cannot tell which. They pay <coins 40> for any, alive.
  - id: starving-just-drawn
    text: They are starving, and have just drawn lots. Three rations save the loser, who then serves the giver for a month.
  - id: exiles-may-go
    text: They are exiles, who may go home when they bring back a stranger's sword, won fairly. They offer single combat to first blood.
  - id: mapped-room-within
    text: They have mapped every room within three of this one, traps and all, and trade a look for a map of anywhere else.
  - id: hire-day-paid
    text: They hire out at <coins 10> each a day, paid first. They fight well until one is killed, and then change sides.
  - id: burying-chief-loose
    text: They are burying their chief under loose stones, with a purse of <coins 60>. Whoever adds a stone is a guest. Whoever takes the purse is hunted.
  - id: fever-warn-party
    text: They have a fever, and warn the party off. Anyone who comes within ten feet must <save con> or heal nothing for three days.
