"""PPO on CartPole, from TorchRL's parts."""

import os

import devices
import torch
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.envs import GymEnv, SerialEnv
from torchrl.modules import MLP, OneHotCategorical, ProbabilisticActor, ValueOperator
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

GAME, GAMES, BATCH, EPOCHS, EPISODES = "CartPole-v1", 4, 256, 20, 5


class Learner:
    def __init__(self, seed, cpu=False):
        device, self.card = devices.choose(cpu)
        torch.manual_seed(seed)
        logits = TensorDictModule(MLP(4, 2, 2, 64, device=device), ["observation"], ["logits"])
        self.actor = ProbabilisticActor(
            logits,
            ["logits"],
            distribution_class=OneHotCategorical,
            return_log_prob=True,
            default_interaction_type="random",
        )
        critic = ValueOperator(MLP(4, 1, 2, 64, device=device))
        self._advantage = GAE(gamma=0.98, lmbda=0.8, value_network=critic, device=device)
        self._loss = ClipPPOLoss(self.actor, critic, entropy_bonus=False, normalize_advantage=True)
        self._optimizer = torch.optim.Adam(self._loss.parameters(), 1e-3)
        # On the CPU: with its games on another device than itself, SerialEnv fails to reset one.
        games = SerialEnv(GAMES, lambda: GymEnv(GAME), device="cpu")
        self._test = GymEnv(GAME, device=device)
        self._test.set_seed(games.set_seed(seed))
        # The policy has no memory, so it needs no transform to mark the start of an episode.
        options = {"frames_per_batch": BATCH, "auto_register_policy_transforms": False}
        where = {"env_device": "cpu", "policy_device": device, "storing_device": device}
        self._batches = iter(Collector(games, self.actor, **where, **options))
        self.steps = 0

    def learn(self, steps):
        for _ in range(0, steps, BATCH):
            with torch.no_grad():
                batch = self._advantage(next(self._batches)).reshape(-1)
            for _ in range(EPOCHS):
                parts = self._loss(batch)
                loss = parts["loss_objective"] + parts["loss_critic"]
                self._optimizer.zero_grad()
                loss.backward()
                self._optimizer.step()
            self.steps += BATCH
        return loss.item()

    @torch.no_grad()
    def evaluate(self):
        episodes = (self._test.rollout(500, self.actor) for _ in range(EPISODES))
        return sum(each["next", "reward"].sum().item() for each in episodes) / EPISODES

    def save(self, folder):
        path = os.path.join(folder, "actor.pt")
        torch.save(self.actor.state_dict(), path)
        return path
