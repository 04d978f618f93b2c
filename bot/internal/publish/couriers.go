package publish

import (
	"troubadour/bot/internal/outbox"
	"troubadour/bot/service"
)

// crew is how many posts can be on their way at once: for rounds, for players and for the herald. Each
// is enough for Discord's global rate at a quarter of a second a request, and the first even when some of its
// posts wait on a busy channel. All of them together take about a second to pass that rate, which is the
// longest that a new round waits behind them.
var crew = outbox.PerLane[int]{32, 12, 12}

// queue is one subject's posts, which go in order.
type queue struct {
	server  service.ServerID
	subject outbox.Subject
}

func queueOf(post service.Post) queue { return queue{post.Server, post.Subject()} }

// couriers knows which queues have a post on its way.
type couriers struct {
	laneOf map[queue]outbox.Lane
	out    outbox.PerLane[int]
}

// free is how many more posts each lane may send. While a lane has all of its crew
// out, each less urgent one keeps a single courier: it yields, and is never starved.
func (c *couriers) free() (free outbox.PerLane[int]) {
	yielding := false
	for lane, allowed := range crew {
		if yielding {
			allowed = 1
		}
		free[lane] = max(0, allowed-c.out[lane])
		yielding = yielding || c.out[lane] >= crew[lane]
	}
	return free
}

// send books a courier for a post, unless its queue has one out.
func (c *couriers) send(lane outbox.Lane, post service.Post) bool {
	if _, busy := c.laneOf[queueOf(post)]; busy {
		return false
	}
	c.laneOf[queueOf(post)] = lane
	c.out[lane]++
	return true
}

func (c *couriers) welcome(back queue) {
	c.out[c.laneOf[back]]--
	delete(c.laneOf, back)
}
