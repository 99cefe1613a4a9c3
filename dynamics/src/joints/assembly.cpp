#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <numeric>

#include "jounce/dynamics/detail/mechanism_model.hpp"

namespace jounce::detail {
namespace {

Index free_body_of(const Mechanism& mechanism, Index joint) {
  const std::array<Attachment, 2>& ends = mechanism.joints[joint].ends;
  return ends[mechanism.is_free(ends[0].body) ? 0 : 1].body;
}

void add_terms(const Mechanism& mechanism, Assembly& assembly) {
  std::vector<std::vector<Index>> bodies_of(assembly.constraints.size());
  for (Index index = 0; index < assembly.constraints.size(); ++index) {
    const Assembly::Constraint& constraint = assembly.constraints[index];
    for (Index i = 0; i < constraint.joint_count; ++i) {
      for (Index side = 0; side < 2; ++side) {
        const Index body = mechanism.joints[constraint.joints[i]].ends[side].body;
        const Index member = mechanism.is_free(body) ? mechanism.memberships[body].member : world_body;
        bodies_of[index].push_back(member);
        assembly.is_grounded = assembly.is_grounded || member == world_body;
        if (member != world_body)
          assembly.terms.push_back({index, member, constraint.joints[i], side, constraint.weights[i], 0});
      }
    }
  }
  const Index bodies = count_of(assembly.bodies);
  const Elimination& pattern = assembly.pattern = Elimination(bodies, bodies_of);
  for (Assembly::Term& term : assembly.terms) {
    const Index node = bodies + term.constraint;
    term.edge = pattern.rank[node] < pattern.rank[term.member] ? pattern.edge(node, term.member)
                                                               : pattern.edge(term.member, node);
  }
  const bool is_coupled = assembly.constraints.size() > assembly.joints.size();
  assembly.has_loops = is_coupled || assembly.joints.size() > bodies - (assembly.is_grounded ? 0 : 1);
}

/// Only the places of the bodies and joints count, so that no mass or shape bears on what is redundant.
void measure(const Mechanism& mechanism, const double* x, Assembly& assembly) {
  const Vec3 first = RigidState(x, assembly.bodies.front()).position();
  assembly.levers.assign(assembly.bodies.size(), 0);
  double span = 0;
  for (const Assembly::Term& term : assembly.terms) {
    const JointData& joint = mechanism.joints[term.joint];
    const Attachment& end = joint.ends[term.side];
    assembly.levers[term.member] = std::max(assembly.levers[term.member], end.arm.norm());
    assembly.size = std::max(assembly.size, (AttachmentPose(x, end).position - first).norm());
    span = std::max(span, joint.span);
  }
  double mean = std::reduce(assembly.levers.begin(), assembly.levers.end()) / count_of(assembly.levers);
  // Every joint is at a centre of mass.
  if (mean < 1e-3 * span) mean = span;
  for (double& lever : assembly.levers) lever = std::max(lever, mean);
  assembly.size = std::max(assembly.size, mean);
}

}  // namespace

void make_assemblies(Mechanism& mechanism, const double* x) {
  std::vector<bool> is_constraint;
  is_constraint.reserve(mechanism.joints.size());
  for (const JointData& joint : mechanism.joints)
    is_constraint.push_back(joint.rigid != 0 || joint.motor || joint.armature > 0);
  boost::disjoint_sets_with_storage<> groups(mechanism.inverse_inertias.size());
  for (const CouplingData& coupling : mechanism.couplings) {
    for (const Index joint : coupling.joints) is_constraint[joint] = true;
    groups.union_set(free_body_of(mechanism, coupling.joints[0]),
                     free_body_of(mechanism, coupling.joints[1]));
  }
  for (Index joint = 0; joint < mechanism.joints.size(); ++joint) {
    const Index body = mechanism.joints[joint].ends[1].body;
    if (is_constraint[joint] && mechanism.is_free(body))
      groups.union_set(free_body_of(mechanism, joint), body);
  }

  mechanism.assemblies.clear();
  mechanism.memberships.assign(mechanism.inverse_inertias.size(), {});
  std::vector<Index> assembly_of_group(mechanism.memberships.size(), no_index);
  for (Index joint = 0; joint < mechanism.joints.size(); ++joint) {
    if (!is_constraint[joint]) continue;
    Index& index = assembly_of_group[groups.find_set(free_body_of(mechanism, joint))];
    if (index == no_index) {
      index = count_of(mechanism.assemblies);
      mechanism.assemblies.emplace_back();
    }
    Assembly& assembly = mechanism.assemblies[mechanism.joints[joint].assembly = index];
    assembly.joints.push_back(joint);
    assembly.constraints.push_back({joint, {joint}, {1}, 1});
    for (const Attachment& end : mechanism.joints[joint].ends) {
      if (!mechanism.is_free(end.body) || mechanism.memberships[end.body].assembly != no_index) continue;
      mechanism.memberships[end.body] = {index, count_of(assembly.bodies)};
      assembly.bodies.push_back(end.body);
    }
  }
  for (Index i = 0; i < mechanism.couplings.size(); ++i) {
    const auto& [joints, ratio] = mechanism.couplings[i];
    mechanism.assemblies[mechanism.joints[joints[0]].assembly].constraints.push_back(
        {count_of(mechanism.joints) + i, joints, {-ratio, 1}, 2});
  }
  for (Assembly& assembly : mechanism.assemblies) {
    add_terms(mechanism, assembly);
    measure(mechanism, x, assembly);
  }
}

}  // namespace jounce::detail
